# cython: auto_pickle=False, boundscheck=False, wraparound=False
"""Writes events as msgpack, end to end.

Most of a log is small structs of small numbers, and msgspec looks up each card's value by name.
Those are written here; every other value goes to msgspec.
"""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.object cimport PyObject
from cpython.ref cimport Py_INCREF, Py_XDECREF
from cpython.unicode cimport PyUnicode_AsUTF8AndSize
from libc.stdint cimport uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from enum import IntEnum

import msgspec


cdef extern from "objects.h":
    long small_int(PyObject* value) noexcept
    Py_ssize_t slot_offset(object kind, object member) noexcept
    PyObject* slot_at(PyObject* owner, Py_ssize_t offset) noexcept
    PyObject** PySequence_Fast_ITEMS(PyObject* row) noexcept
    Py_ssize_t PySequence_Fast_GET_SIZE(PyObject* row) noexcept
    Py_ssize_t Py_REFCNT(PyObject* value) noexcept
    Py_ssize_t PyTuple_GET_SIZE(PyObject* row) noexcept

cdef enum:
    ON_THE_STACK = 2048
    MOST_FIELDS = 14  # with its tag, such a struct is a fixarray
    DEEPEST = 8
    PLACES = 512
    REPEATS = 64
    PHRASES = 2048
    PHRASE_BYTES = 7

cdef enum Way:
    BY_MSGSPEC, AS_NUMBER, AS_NIL, AS_TEXT, AS_ARRAY, AS_STRUCT, AS_UNTAGGED

# How the values of one class are written.
cdef struct Layout:
    void* kind
    Way way
    int tag, count
    Py_ssize_t offsets[MOST_FIELDS]

# Where on the page a struct with no tag was written. A game holds each such card many times.
cdef struct Repeat:
    PyObject* value
    Py_ssize_t start, size

# The bytes of a short event that games share, which is kept alive so that its address names it.
cdef struct Phrase:
    PyObject* event
    unsigned char data[PHRASE_BYTES]
    unsigned char size

cdef struct Page:
    unsigned char* data
    Py_ssize_t used, room
    Repeat* repeats
    uint64_t noted  # a bit for each repeat that is filled in
    bint changeable  # whether msgspec wrote a value, which may be one that can change

cdef object encode = msgspec.msgpack.Encoder().encode
# Each class met has a place for good, and is kept alive so that no other takes its address.
cdef Layout LAYOUTS[PLACES]
cdef Layout UNLISTED
cdef list KINDS = []
cdef Phrase PHRASEBOOK[PHRASES]


cpdef bytes write_events(events, Py_ssize_t start):
    """The bytes of `events[start:]`, without the head of the array that would hold them."""
    cdef unsigned char few[ON_THE_STACK]
    cdef Repeat repeats[REPEATS]
    cdef Page page = Page(&few[0], 0, ON_THE_STACK, &repeats[0], 0, False)
    cdef Py_ssize_t place = 0
    cdef PyObject* event
    cdef Phrase* phrase
    wanted = events if type(events) in (list, tuple) and not start else tuple(events[start:])
    try:
        while place < PySequence_Fast_GET_SIZE(<PyObject*>wanted):
            event = PySequence_Fast_ITEMS(<PyObject*>wanted)[place]
            phrase = &PHRASEBOOK[(<size_t>event >> 4) * 0x9E3779B1U >> 20 & PHRASES - 1]
            if phrase.event == event:
                make_room(&page, PHRASE_BYTES)
                memcpy(page.data + page.used, phrase.data, PHRASE_BYTES)
                page.used += phrase.size
            else:
                write_event(&page, <object>event, phrase)
            place += 1
        return PyBytes_FromStringAndSize(<char*>page.data, page.used)
    finally:
        if page.room > ON_THE_STACK:
            free(page.data)


cdef int write_event(Page* page, event, Phrase* phrase) except -1:
    cdef PyObject* value = <PyObject*>event
    cdef PyObject* forgotten
    cdef Py_ssize_t start = page.used
    page.changeable = False
    write_all(page, &value, 1, 0)
    # With only its game and this call to hold it, an event will not be met again.
    if page.used - start <= PHRASE_BYTES and not page.changeable and Py_REFCNT(value) > 2:
        Py_INCREF(event)
        forgotten, phrase.event, phrase.size = phrase.event, value, page.used - start
        memcpy(phrase.data, page.data + start, phrase.size)
        Py_XDECREF(forgotten)
    return 0


cdef int write_all(Page* page, PyObject** values, Py_ssize_t count, int depth) except -1:
    """The values are borrowed from tuples and frozen structs, which cannot let go of them."""
    cdef PyObject* fields[MOST_FIELDS]
    cdef PyObject* value
    cdef Layout* layout
    cdef Py_ssize_t place = 0, size
    while place < count:
        value = values[place]
        layout = layout_of(value)
        make_room(page, count + MOST_FIELDS + 2)
        size = put_numbers(page, values + place, count - place) if layout.way == AS_NUMBER else 0
        place += size or 1
        if size:
            continue
        if layout.way == AS_STRUCT and depth < DEEPEST and gather(value, layout, fields):
            put(page, 0x91 + layout.count)
            put(page, layout.tag)
            # Most events begin with a seat, and many hold no more.
            size = put_numbers(page, fields, layout.count) if begins_with_int(layout, fields) else 0
            if size < layout.count:
                write_all(page, fields + size, layout.count - size, depth + 1)
        elif layout.way == AS_UNTAGGED and depth < DEEPEST:
            write_untagged(page, value, layout, depth)
        elif layout.way == AS_ARRAY and depth < DEEPEST and PyTuple_GET_SIZE(value) < 65536:
            size = PyTuple_GET_SIZE(value)
            put(page, 0x90 + size if size < 16 else 0xDC)
            if size >= 16:
                put(page, size >> 8)
                put(page, size)
            write_all(page, PySequence_Fast_ITEMS(value), size, depth + 1)
        elif layout.way == AS_NIL:
            put(page, 0xC0)
        elif layout.way == AS_TEXT:
            write_text(page, <object>value)
        else:
            write_by_msgspec(page, <object>value)
    return 0


cdef inline Py_ssize_t put_numbers(Page* page, PyObject** values, Py_ssize_t count) noexcept:
    """Writes values while they are of the first one's class and fit a byte; returns how many."""
    cdef unsigned char* data = page.data + page.used
    cdef void* kind = values[0].ob_type
    cdef Py_ssize_t place = 0
    cdef unsigned long number
    while place < count and values[place].ob_type == kind:
        number = small_int(values[place])
        if number >= 128:
            break
        data[place] = <unsigned char>number
        place += 1
    page.used += place
    return place


cdef inline bint begins_with_int(Layout* layout, PyObject** fields) noexcept:
    return layout.count and <void*>fields[0].ob_type == <void*>int


cdef inline bint gather(PyObject* value, Layout* layout, PyObject** fields) noexcept:
    cdef int place
    for place in range(layout.count):
        fields[place] = slot_at(value, layout.offsets[place])
        if fields[place] == NULL:
            return False
    return True


cdef int write_untagged(Page* page, PyObject* value, Layout* layout, int depth) except -1:
    cdef PyObject* fields[MOST_FIELDS]
    cdef size_t at = (<size_t>value >> 4) * 0x9E3779B1U >> 20 & REPEATS - 1
    cdef Repeat* repeat = &page.repeats[at]
    cdef Py_ssize_t start = page.used
    if page.noted >> at & 1 and repeat.value == value:
        make_room(page, repeat.size)
        memcpy(page.data + start, page.data + repeat.start, repeat.size)
        page.used += repeat.size
        page.changeable = True  # for all that is noted of it
        return 0
    if not gather(value, layout, fields):
        return write_by_msgspec(page, <object>value)
    put(page, 0x90 + layout.count)
    write_all(page, fields, layout.count, depth + 1)
    repeat[0] = Repeat(value, start, page.used - start)
    page.noted |= <uint64_t>1 << at
    return 0


cdef int write_text(Page* page, value) except -1:
    cdef Py_ssize_t size
    cdef const char* text = PyUnicode_AsUTF8AndSize(value, &size)
    if size >= 32:
        return write_by_msgspec(page, value)
    make_room(page, 1 + size)
    put(page, 0xA0 + size)
    memcpy(page.data + page.used, text, size)
    page.used += size
    return 0


cdef int write_by_msgspec(Page* page, value) except -1:
    cdef bytes encoded = encode(value)
    page.changeable = True
    make_room(page, len(encoded))
    memcpy(page.data + page.used, PyBytes_AS_STRING(encoded), len(encoded))
    page.used += len(encoded)
    return 0


cdef inline Layout* layout_of(PyObject* value) except NULL:
    cdef Layout* layout = place_for(value.ob_type)
    return layout if layout.kind != NULL else learn(type(<object>value))


cdef inline Layout* place_for(void* kind) noexcept:
    cdef size_t place = (<size_t>kind >> 4) * 0x9E3779B1U >> 20 & PLACES - 1
    while LAYOUTS[place].kind != kind and LAYOUTS[place].kind != NULL:
        place = place + 1 & PLACES - 1
    return &LAYOUTS[place]


cdef Layout* learn(kind) except NULL:
    if len(KINDS) >= PLACES // 2:
        return &UNLISTED
    KINDS.append(kind)
    cdef Layout layout = UNLISTED
    layout.kind = <void*>kind
    if kind is int or (issubclass(kind, IntEnum) and all([each == each.value for each in kind])):
        layout.way = AS_NUMBER
    elif kind is tuple:
        layout.way = AS_ARRAY
    elif kind is str:
        layout.way = AS_TEXT
    elif kind is type(None):
        layout.way = AS_NIL
    elif issubclass(kind, msgspec.Struct):
        config, names = kind.__struct_config__, kind.__struct_fields__
        whole = config.frozen and config.array_like and not config.omit_defaults
        if whole and len(names) <= MOST_FIELDS and config.tag in (None, *range(-32, 128)):
            offsets = [slot_offset(kind, getattr(kind, name)) for name in names]
            for place, offset in enumerate(offsets):
                layout.offsets[place] = offset
            layout.tag, layout.count = config.tag or 0, len(names)
            if all(offsets):
                layout.way = AS_UNTAGGED if config.tag is None else AS_STRUCT
    place_for(layout.kind)[0] = layout
    return place_for(layout.kind)


cdef inline void put(Page* page, long byte) noexcept:
    page.data[page.used] = <unsigned char>byte
    page.used += 1


cdef inline int make_room(Page* page, Py_ssize_t size) except -1:
    return 0 if size <= page.room - page.used else grow(page, 2 * page.room + size)


cdef int grow(Page* page, Py_ssize_t room) except -1:
    cdef unsigned char* larger = <unsigned char*>malloc(room)
    if larger == NULL:
        raise MemoryError()
    memcpy(larger, page.data, page.used)
    if page.room > ON_THE_STACK:
        free(page.data)
    page.data, page.room = larger, room
    return 0
