ALTER TABLE "products" ADD COLUMN "weight_kg" numeric(12, 3);--> statement-breakpoint
ALTER TABLE "delivery_settings" ADD COLUMN "closed_dates" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "delivery_settings" ADD COLUMN "deliveries_per_day" integer;--> statement-breakpoint
ALTER TABLE "delivery_settings" ADD COLUMN "kilos_per_day" integer;--> statement-breakpoint
ALTER TABLE "delivery_settings" ADD COLUMN "deliveries_per_period" integer;--> statement-breakpoint
ALTER TABLE "delivery_settings" ADD COLUMN "kilos_per_period" integer;--> statement-breakpoint
ALTER TABLE "delivery_zones" ADD COLUMN "kilos_per_trip" integer;--> statement-breakpoint
CREATE INDEX "orders_by_due_day" ON "orders" USING btree (coalesce("delivery" ->> 'day', "delivery" ->> 'firstDay'));--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_weight_positive" CHECK ("products"."weight_kg" > 0);--> statement-breakpoint
ALTER TABLE "delivery_zones" ADD CONSTRAINT "delivery_zones_trip_positive" CHECK ("delivery_zones"."kilos_per_trip" > 0);