import type { FunctionContext } from '#server/platform.ts';
import type { Shop } from '#server/shop.ts';

declare global {
  namespace App {
    interface Locals {
      netlify: { context: FunctionContext };
      shop: Shop;
      /** The one `<style>` element that the page wrote, for its policy to allow. */
      inlineStyle?: string;
    }
  }
}
