ALTER TABLE "order_events" DROP CONSTRAINT "order_events_kind_known";--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "quoted_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "quote_valid_until" date;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "quote_declined_at" timestamp with time zone;--> statement-breakpoint
CREATE INDEX "orders_quoted" ON "orders" USING btree ("quoted_at") WHERE "orders"."quoted_at" is not null;--> statement-breakpoint
CREATE INDEX "orders_by_sale_key" ON "orders" USING btree ("idempotency_key") WHERE "orders"."seller_id" is not null;--> statement-breakpoint
ALTER TABLE "order_events" ADD CONSTRAINT "order_events_kind_known" CHECK ("order_events"."kind" in ('status', 'quoted', 'quote_accepted', 'quote_declined', 'payment', 'payment_held', 'payment_accepted', 'payment_returned', 'refund', 'money_kept', 'reversal', 'terms', 'tracking', 'note', 'withdrawal_requested', 'withdrawal_closed'));