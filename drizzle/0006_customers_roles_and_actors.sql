-- Each profile becomes a customer, with the id it had and that id as its login.
ALTER TABLE "profiles" RENAME TO "customers";--> statement-breakpoint
ALTER TABLE "customers" DROP CONSTRAINT "profiles_id_users_id_fk";--> statement-breakpoint
ALTER TABLE "customers" RENAME CONSTRAINT "profiles_pkey" TO "customers_pkey";--> statement-breakpoint
DROP INDEX "profiles_search";--> statement-breakpoint
ALTER INDEX "profiles_by_date" RENAME TO "customers_by_date";--> statement-breakpoint
ALTER INDEX "profiles_by_name" RENAME TO "customers_by_name";--> statement-breakpoint
ALTER TABLE "customers" ALTER COLUMN "id" SET DEFAULT gen_random_uuid();--> statement-breakpoint
ALTER TABLE "customers" ADD COLUMN "user_id" uuid;--> statement-breakpoint
ALTER TABLE "customers" ADD COLUMN "email" text;--> statement-breakpoint
UPDATE "customers" SET "user_id" = "id";--> statement-breakpoint
ALTER TABLE "customers" ADD CONSTRAINT "customers_one_per_login" UNIQUE("user_id");--> statement-breakpoint
ALTER TABLE "customers" ADD CONSTRAINT "customers_one_email" CHECK ("customers"."user_id" is null or "customers"."email" is null);--> statement-breakpoint
ALTER TABLE "customers" ADD CONSTRAINT "customers_email_lower_case" CHECK ("customers"."email" = lower("customers"."email"));--> statement-breakpoint
ALTER TABLE "customers" ADD CONSTRAINT "customers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "customers_search" ON "customers" USING gin ((left("id"::text, 8) || ' ' || coalesce(lower(regexp_replace(normalize("full_name", NFKD), '[^ -~]', '', 'g')), '') || ' ' || coalesce("email", '') || ' ' || coalesce("phone", '')) gin_trgm_ops);--> statement-breakpoint

ALTER TABLE "user_addresses" RENAME TO "customer_addresses";--> statement-breakpoint
ALTER TABLE "customer_addresses" RENAME COLUMN "user_id" TO "customer_id";--> statement-breakpoint
ALTER TABLE "customer_addresses" DROP CONSTRAINT "user_addresses_user_id_users_id_fk";--> statement-breakpoint
ALTER TABLE "customer_addresses" ADD CONSTRAINT "customer_addresses_customer_id_customers_id_fk" FOREIGN KEY ("customer_id") REFERENCES "public"."customers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "customer_addresses" RENAME CONSTRAINT "user_addresses_pkey" TO "customer_addresses_pkey";--> statement-breakpoint
ALTER TABLE "customer_addresses" RENAME CONSTRAINT "user_addresses_zip_code_format" TO "customer_addresses_zip_code_format";--> statement-breakpoint
ALTER TABLE "customer_addresses" RENAME CONSTRAINT "user_addresses_state_format" TO "customer_addresses_state_format";--> statement-breakpoint
ALTER INDEX "user_addresses_by_user" RENAME TO "customer_addresses_by_customer";--> statement-breakpoint
ALTER INDEX "user_addresses_one_default" RENAME TO "customer_addresses_one_default";--> statement-breakpoint

ALTER TABLE "orders" RENAME COLUMN "user_id" TO "customer_id";--> statement-breakpoint
ALTER TABLE "orders" DROP CONSTRAINT "orders_user_id_users_id_fk";--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_customer_id_customers_id_fk" FOREIGN KEY ("customer_id") REFERENCES "public"."customers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER INDEX "orders_pending_by_user" RENAME TO "orders_pending_by_customer";--> statement-breakpoint

ALTER TABLE "user_roles" DROP CONSTRAINT "user_roles_known";--> statement-breakpoint
ALTER TABLE "user_roles" DROP CONSTRAINT "user_roles_user_id_role_pk";--> statement-breakpoint
UPDATE "user_roles" SET "role" = 'owner';--> statement-breakpoint
ALTER TABLE "user_roles" ADD PRIMARY KEY ("user_id");--> statement-breakpoint
ALTER TABLE "user_roles" ADD CONSTRAINT "user_roles_known" CHECK ("user_roles"."role" in ('owner', 'counter'));--> statement-breakpoint

-- Nobody knows who made the links stored so far, so none may open a staff account.
DELETE FROM "recovery_links" WHERE "user_id" IN (SELECT "user_id" FROM "user_roles");--> statement-breakpoint
ALTER TABLE "recovery_links" ADD COLUMN "issuer_id" uuid;--> statement-breakpoint
ALTER TABLE "recovery_links" ADD CONSTRAINT "recovery_links_issuer_id_users_id_fk" FOREIGN KEY ("issuer_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint

-- No actor meant the command line.
ALTER TABLE "audit_entries" ADD COLUMN "actor_kind" text DEFAULT 'command' NOT NULL;--> statement-breakpoint
ALTER TABLE "audit_entries" ALTER COLUMN "actor_kind" DROP DEFAULT;--> statement-breakpoint
ALTER TABLE "audit_entries" DROP CONSTRAINT "audit_entries_actor_id_users_id_fk";--> statement-breakpoint
UPDATE "audit_entries" SET "actor_kind" = 'person' WHERE "actor_id" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_actor_known" CHECK ("audit_entries"."actor_kind" in ('person', 'key', 'command', 'shop') and ("audit_entries"."actor_kind" in ('person', 'key')) = ("audit_entries"."actor_id" is not null));--> statement-breakpoint

-- No actor meant the command line.
ALTER TABLE "imports" ADD COLUMN "actor_kind" text DEFAULT 'command' NOT NULL;--> statement-breakpoint
ALTER TABLE "imports" ALTER COLUMN "actor_kind" DROP DEFAULT;--> statement-breakpoint
ALTER TABLE "imports" DROP CONSTRAINT "imports_actor_id_users_id_fk";--> statement-breakpoint
UPDATE "imports" SET "actor_kind" = 'person' WHERE "actor_id" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "imports" ADD CONSTRAINT "imports_actor_known" CHECK ("imports"."actor_kind" in ('person', 'key', 'command', 'shop') and ("imports"."actor_kind" in ('person', 'key')) = ("imports"."actor_id" is not null));--> statement-breakpoint

-- No actor meant the shop.
ALTER TABLE "order_events" ADD COLUMN "actor_kind" text DEFAULT 'shop' NOT NULL;--> statement-breakpoint
ALTER TABLE "order_events" ALTER COLUMN "actor_kind" DROP DEFAULT;--> statement-breakpoint
ALTER TABLE "order_events" DROP CONSTRAINT "order_events_actor_id_users_id_fk";--> statement-breakpoint
UPDATE "order_events" SET "actor_kind" = 'person' WHERE "actor_id" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "order_events" ADD CONSTRAINT "order_events_actor_known" CHECK ("order_events"."actor_kind" in ('person', 'key', 'command', 'shop') and ("order_events"."actor_kind" in ('person', 'key')) = ("order_events"."actor_id" is not null));--> statement-breakpoint

-- No actor meant the shop, except for a count outside the demo, which was the command line's.
ALTER TABLE "stock_movements" ADD COLUMN "actor_kind" text DEFAULT 'shop' NOT NULL;--> statement-breakpoint
ALTER TABLE "stock_movements" ALTER COLUMN "actor_kind" DROP DEFAULT;--> statement-breakpoint
ALTER TABLE "stock_movements" DROP CONSTRAINT "stock_movements_actor_id_users_id_fk";--> statement-breakpoint
UPDATE "stock_movements" SET "actor_kind" = 'person' WHERE "actor_id" IS NOT NULL;--> statement-breakpoint
UPDATE "stock_movements" SET "actor_kind" = 'command' WHERE "actor_id" IS NULL AND "kind" = 'count' AND "note" IS DISTINCT FROM 'Loja de demonstração';--> statement-breakpoint
ALTER TABLE "stock_movements" ADD CONSTRAINT "stock_movements_actor_known" CHECK ("stock_movements"."actor_kind" in ('person', 'key', 'command', 'shop') and ("stock_movements"."actor_kind" in ('person', 'key')) = ("stock_movements"."actor_id" is not null));--> statement-breakpoint

ALTER TABLE "mail_outbox" DROP CONSTRAINT "mail_outbox_kind_known";--> statement-breakpoint
ALTER TABLE "mail_outbox" ADD CONSTRAINT "mail_outbox_kind_known" CHECK ("mail_outbox"."kind" in ('order_received', 'order_paid', 'order_shipped', 'order_cancelled', 'shop_order_paid', 'shop_payment_flagged', 'withdrawal_received', 'withdrawal_answered', 'shop_withdrawal', 'password_recovery', 'password_changed', 'second_factor_enabled', 'second_factor_disabled', 'recovery_codes_renewed'));
