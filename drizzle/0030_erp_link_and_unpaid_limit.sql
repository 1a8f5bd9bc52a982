CREATE TABLE "api_keys" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"token_hash" text NOT NULL,
	"last_used_at" timestamp with time zone,
	"revoked_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "api_keys_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "list_arrivals" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"refusal" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "order_feed" (
	"order_id" uuid PRIMARY KEY NOT NULL,
	"position" bigint NOT NULL,
	"seen_updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "order_feed_position_unique" UNIQUE("position")
);
--> statement-breakpoint
CREATE TABLE "held_lists" (
	"digest" text PRIMARY KEY NOT NULL,
	"file_name" text NOT NULL,
	"base64" text NOT NULL,
	"reasons" text[] NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "mail_outbox" DROP CONSTRAINT "mail_outbox_kind_known";--> statement-breakpoint
ALTER TABLE "imports" ADD COLUMN "sent_digest" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "network" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "is_over_limit" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "order_feed" ADD CONSTRAINT "order_feed_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "orders_held_by_network" ON "orders" USING btree ("network") WHERE "orders"."state" = 'placed' and not "orders"."is_settled" and not "orders"."is_over_limit";--> statement-breakpoint
CREATE INDEX "orders_over_limit" ON "orders" USING btree ("created_at") WHERE "orders"."is_over_limit";--> statement-breakpoint
ALTER TABLE "mail_outbox" ADD CONSTRAINT "mail_outbox_kind_known" CHECK ("mail_outbox"."kind" in ('order_received', 'order_paid', 'order_shipped', 'order_cancelled', 'shop_order_paid', 'order_confirmed', 'shop_order_confirmed', 'shop_order_cancelled', 'shop_order_over_limit', 'terms_changed', 'payment_received', 'shop_payment_received', 'shop_payment_flagged', 'payment_under_review', 'money_returned', 'entry_reversed', 'withdrawal_received', 'withdrawal_answered', 'shop_withdrawal', 'order_edited', 'goods_handed_over', 'goods_returned', 'password_recovery', 'password_changed', 'second_factor_enabled', 'second_factor_disabled', 'recovery_codes_renewed'));