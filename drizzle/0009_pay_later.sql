ALTER TABLE "mail_outbox" DROP CONSTRAINT "mail_outbox_kind_known";--> statement-breakpoint
ALTER TABLE "order_events" DROP CONSTRAINT "order_events_kind_known";--> statement-breakpoint
ALTER TABLE "customers" ADD COLUMN "credit_limit_cents" bigint;--> statement-breakpoint
ALTER TABLE "customers" ADD COLUMN "due_day" integer;--> statement-breakpoint
ALTER TABLE "delivery_settings" ADD COLUMN "pickup_pay_later_up_to_cents" bigint;--> statement-breakpoint
ALTER TABLE "delivery_zones" ADD COLUMN "pay_later_up_to_cents" bigint;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "due_on" date;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "change_for_cents" bigint;--> statement-breakpoint
ALTER TABLE "customers" ADD CONSTRAINT "customers_credit_has_a_due_day" CHECK (("customers"."credit_limit_cents" is null) = ("customers"."due_day" is null) and "customers"."credit_limit_cents" > 0 and "customers"."due_day" between 1 and 31);--> statement-breakpoint
ALTER TABLE "mail_outbox" ADD CONSTRAINT "mail_outbox_kind_known" CHECK ("mail_outbox"."kind" in ('order_received', 'order_paid', 'order_shipped', 'order_cancelled', 'shop_order_paid', 'order_confirmed', 'shop_order_confirmed', 'terms_changed', 'payment_received', 'shop_payment_received', 'shop_payment_flagged', 'payment_under_review', 'money_returned', 'entry_reversed', 'withdrawal_received', 'withdrawal_answered', 'shop_withdrawal', 'password_recovery', 'password_changed', 'second_factor_enabled', 'second_factor_disabled', 'recovery_codes_renewed'));--> statement-breakpoint
ALTER TABLE "order_events" ADD CONSTRAINT "order_events_kind_known" CHECK ("order_events"."kind" in ('status', 'payment', 'payment_held', 'payment_accepted', 'payment_returned', 'refund', 'money_kept', 'reversal', 'terms', 'tracking', 'note', 'withdrawal_requested', 'withdrawal_closed'));