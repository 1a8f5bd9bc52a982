ALTER TABLE "products" ADD COLUMN "description_terms" "tsvector" DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "name_length" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "times_sold" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "products_by_description" ON "products" USING gin ("description_terms");