// For tsc alone. Boards import these files by their URL, which is not their path on the disk.

declare module "*/pieces/cards.js" {
  export * from "paipu/pieces/web/cards.js";
}
declare module "*/pieces/tiles.js" {
  export * from "paipu/pieces/web/tiles.js";
}
