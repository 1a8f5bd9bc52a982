declare namespace App {
  interface Locals {
    netlify: { context: import('#server/platform.ts').FunctionContext };
    shop: import('#server/shop.ts').Shop;
  }
}
