CREATE TABLE "goods_slips" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"order_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"lines" jsonb NOT NULL,
	"is_restocked" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "goods_slips_kind_known" CHECK ("goods_slips"."kind" in ('handover', 'return'))
);
--> statement-breakpoint
ALTER TABLE "mail_outbox" DROP CONSTRAINT "mail_outbox_kind_known";--> statement-breakpoint
ALTER TABLE "order_events" DROP CONSTRAINT "order_events_kind_known";--> statement-breakpoint
ALTER TABLE "order_events" ADD COLUMN "summary" text;--> statement-breakpoint
ALTER TABLE "order_events" ADD COLUMN "idempotency_key" text;--> statement-breakpoint
ALTER TABLE "order_events" ADD COLUMN "request_fingerprint" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "is_shipping_agreed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "goods_slips" ADD CONSTRAINT "goods_slips_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "goods_slips_by_order" ON "goods_slips" USING btree ("order_id");--> statement-breakpoint
ALTER TABLE "mail_outbox" ADD CONSTRAINT "mail_outbox_kind_known" CHECK ("mail_outbox"."kind" in ('order_received', 'order_paid', 'order_shipped', 'order_cancelled', 'shop_order_paid', 'order_confirmed', 'shop_order_confirmed', 'terms_changed', 'payment_received', 'shop_payment_received', 'shop_payment_flagged', 'payment_under_review', 'money_returned', 'entry_reversed', 'withdrawal_received', 'withdrawal_answered', 'shop_withdrawal', 'order_edited', 'goods_handed_over', 'goods_returned', 'password_recovery', 'password_changed', 'second_factor_enabled', 'second_factor_disabled', 'recovery_codes_renewed'));--> statement-breakpoint
ALTER TABLE "order_events" ADD CONSTRAINT "order_events_kind_known" CHECK ("order_events"."kind" in ('status', 'quoted', 'quote_accepted', 'quote_declined', 'payment', 'payment_held', 'payment_accepted', 'payment_returned', 'refund', 'money_kept', 'reversal', 'terms', 'tracking', 'note', 'withdrawal_requested', 'withdrawal_closed', 'edited', 'handed_over', 'goods_returned'));