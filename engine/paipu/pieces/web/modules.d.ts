// For tsc alone. Boards import these files by their URL, which is not their path on the disk.

declare module "*/pieces/cards.js" {
  export * from "paipu/pieces/web/cards.js";
}
declare module "*/pieces/tiles.js" {
  export * from "paipu/pieces/web/tiles.js";
}
declare module "*/pieces/tile_table/advice.js" {
  export * from "paipu/pieces/web/tile_table/advice.js";
}
declare module "*/pieces/tile_table/calls.js" {
  export * from "paipu/pieces/web/tile_table/calls.js";
}
declare module "*/pieces/tile_table/hand.js" {
  export * from "paipu/pieces/web/tile_table/hand.js";
}
declare module "*/pieces/tile_table/seats.js" {
  export * from "paipu/pieces/web/tile_table/seats.js";
}
