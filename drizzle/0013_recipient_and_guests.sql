ALTER TABLE "orders" ADD COLUMN "guest_network" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "recipient" text;--> statement-breakpoint
CREATE UNIQUE INDEX "orders_one_per_guest_submit" ON "orders" USING btree ("idempotency_key") WHERE "orders"."guest_network" is not null;