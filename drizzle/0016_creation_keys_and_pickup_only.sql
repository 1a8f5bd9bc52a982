CREATE TABLE "creations" (
	"key" text PRIMARY KEY NOT NULL,
	"body_hash" text NOT NULL,
	"created_id" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "delivery_settings" ADD COLUMN "has_delivery" boolean DEFAULT true NOT NULL;