CREATE TABLE "list_corrections" (
	"wording" text COLLATE "C" PRIMARY KEY NOT NULL,
	"product_id" uuid NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "pack_size" numeric(12, 3);--> statement-breakpoint
ALTER TABLE "list_corrections" ADD CONSTRAINT "list_corrections_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_pack_size_positive" CHECK ("products"."pack_size" > 0);