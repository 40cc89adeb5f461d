// The types of what a game's board gives the rest of the client, and is given by it.

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} [bot]
 * @property {boolean} [away]
 * @property {boolean} [autoplay] whether a bot is moving for this person
 */

/**
 * One moment of a game, as one seat sees it.
 * @typedef {object} Scene
 * @property {any} view
 * @property {string[]} legal
 * @property {string[]} labels each of `legal`, worded for people
 * @property {number | null} seat null for a spectator
 * @property {Player[]} players
 * @property {any[]} events those that have just led to this moment
 * @property {string[]} lines the latest events, in words
 * @property {any[] | null} views every seat's view, where all hands are shown
 * @property {number | null} deadline for the move awaited, by this browser's clock
 * @property {boolean} [hints] false at a table that gives none
 * @property {boolean} [replay] true in the replay viewer
 * @property {() => Promise<string>} text the table as the terminal would show it
 */

/** @typedef {{action: string, label: string}} Advice */

/**
 * @typedef {object} Controls
 * @property {() => Promise<Advice | null>} hint null if none can be had
 * @property {(action: string) => void} act
 * @property {() => void} redraw
 */

/**
 * @typedef {object} Board
 * @property {(scene: Scene) => void} show takes in a new moment
 * @property {() => HTMLElement} draw
 * @property {() => boolean} [busy] whether it is still acting out events. The result, and a replay's
 *   next move, wait until it calls `redraw` and is not
 */

/** @typedef {import("../ui/words.js").Phrase} Phrase */
/** @typedef {import("../ui/dom.js").Child} Child */

/**
 * What the fairness check knows of a finished game, and hands to the game's own dealer.
 * @typedef {object} Evidence
 * @property {number} version of the rules that the dealer is to follow
 * @property {any} rules as the log stores them: an `Added` option is absent at its default
 * @property {any[]} options by seat
 * @property {import("../fair/log.js").StoredEvent[]} events the game's own
 * @property {(index: number) => import("../fair/chance.js").Chance} chance
 * @property {number} seat
 * @property {() => Promise<any>} choices asks the server for the game's `choices` under these rules
 */

/**
 * The deal from the seed, the deal in the log, and the cards that the former gives the seat.
 * @typedef {{derived: unknown, logged: unknown, mine: string[]}} Derivation
 */

/**
 * @typedef {object} Dealer
 * @property {number[]} versions of its game's rules, whose deal it follows
 * @property {Phrase} [pieces] what is dealt, if not cards
 * @property {(evidence: Evidence) => Derivation | Promise<Derivation>} derive
 * @property {(event: any, seat: number) => string[]} shown the cards that an event gave the seat
 * @property {(event: any) => boolean} [dealsAnew] whether an event takes back all the cards shown before
 * @property {(view: any, seat: number) => string[]} held the cards in the hand that is drawn on screen
 */

/**
 * @typedef {object} RuleWords
 * @property {Phrase} label
 * @property {[value: unknown, english: string, chinese: string][]} values
 * @property {boolean} [namesSeat] whether a number is a seat, to be shown as its player
 * @property {(rules: any) => boolean} [applies] false if the other options leave this one no effect
 */

/**
 * Rules with a name. Each is one click from a game, and fills in the form for a new table.
 * @typedef {object} Preset
 * @property {Phrase} label
 * @property {Phrase} [about] what sets it apart, in a few words
 * @property {Record<string, unknown>} rules
 */

/**
 * Asks the server for the game's `choices`, under the rules that a seat is choosing for.
 * @typedef {(file?: File) => Promise<{choices: any, notices: string[]}>} AskChoices
 */

/**
 * A game's `lobby.js`: all that is needed before play.
 * @typedef {object} Listing
 * @property {Phrase} [blurb]
 * @property {() => Child} [emblem] shown where there are no `seatOptions`
 * @property {Preset[]} [presets]
 * @property {Record<string, unknown>} [suggested] rules to start from, in place of the defaults
 * @property {Record<string, RuleWords>} [rules]
 * @property {Phrase} [records] the other programs' records that its importers read
 * @property {(chosen: any, choose: (options: object) => void, ask: AskChoices) => Child} [seatOptions]
 * @property {(chosen: any) => {options: object, notice: Phrase} | null} [fallback] what to sit down
 *   with if a table refuses the chosen options
 */

/**
 * Where one seat finished.
 * @typedef {{place: number, detail: string, score: number}} Placing
 */

/**
 * How a game that is a match of several hands divides into them.
 * @typedef {object} Hands
 * @property {(view: any) => number} number differs from each hand to the next
 * @property {(view: any) => string} title
 * @property {(scene: Scene) => Child} ending how the hand ended, given its last moment
 */

/**
 * A game's `table.js`.
 * @typedef {object} Play
 * @property {(controls: Controls) => Board} board
 * @property {(scene: Scene) => Child} [result] how the score came about
 * @property {(scene: Scene) => Placing[]} [placings] by seat, shown in place of the plain scores
 * @property {Hands} [hands]
 * @property {Dealer} [dealer]
 * @property {Phrase} [drawn] the heading of a result in which nobody scores
 * @property {import("../ui/keys.js").Shortcut[]} [keys] what the board's keys do
 * @property {(text: string, view?: any) => Child} [reword] the server's words, with cards for any
 *   notation in them; `view` comes with a label or a refusal, and is that of the seat that is to act
 * @property {() => (event: any, names: string[]) => string | undefined} [narrator] makes a function
 *   that is given each event in order, and words those that the server cannot from the event alone
 * @property {string} [stageClass] a class for the stage, from the time that the table opens
 */

export {};
