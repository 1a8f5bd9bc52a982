CREATE TABLE "tidy_group_choices" (
	"key" text PRIMARY KEY NOT NULL,
	"is_ticked" boolean NOT NULL,
	"correction" text[]
);
--> statement-breakpoint
CREATE TABLE "tidy_groups" (
	"position" integer PRIMARY KEY NOT NULL,
	"key" text NOT NULL,
	"kind" text NOT NULL,
	"is_sure" boolean NOT NULL,
	"proposal" json NOT NULL,
	CONSTRAINT "tidy_groups_kind_known" CHECK ("tidy_groups"."kind" in ('name', 'category', 'brand', 'family'))
);
--> statement-breakpoint
CREATE TABLE "tidy_members" (
	"group_position" integer NOT NULL,
	"product_id" uuid NOT NULL,
	"wording" text,
	"seen" json NOT NULL,
	CONSTRAINT "tidy_members_group_position_product_id_pk" PRIMARY KEY("group_position","product_id")
);
--> statement-breakpoint
CREATE TABLE "tidy_product_choices" (
	"kind" text NOT NULL,
	"product_id" uuid NOT NULL,
	"product_name" text NOT NULL,
	"is_ticked" boolean NOT NULL,
	"display_name" text,
	CONSTRAINT "tidy_product_choices_product_id_kind_pk" PRIMARY KEY("product_id","kind"),
	CONSTRAINT "tidy_product_choices_kind_known" CHECK ("tidy_product_choices"."kind" in ('name', 'category', 'brand', 'family'))
);
--> statement-breakpoint
CREATE TABLE "tidy_reviews" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"digest" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tidy_spellings" (
	"written" text PRIMARY KEY NOT NULL,
	"readable" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "imports" ADD COLUMN "kind" text DEFAULT 'file' NOT NULL;--> statement-breakpoint
ALTER TABLE "tidy_product_choices" ADD CONSTRAINT "tidy_product_choices_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imports" ADD CONSTRAINT "imports_kind_known" CHECK ("imports"."kind" in ('file', 'tidy', 'bulk'));