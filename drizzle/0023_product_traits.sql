ALTER TABLE "products" ADD COLUMN "sizes" text[];--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "colour" text;