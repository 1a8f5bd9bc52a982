DROP INDEX "products_by_description";--> statement-breakpoint
ALTER TABLE "products" DROP COLUMN "description_terms";