CREATE TABLE "accepted_handles" (
	"handle" text NOT NULL,
	"api_url" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "accepted_handles_handle_api_url_pk" PRIMARY KEY("handle","api_url")
);
--> statement-breakpoint
ALTER TABLE "payment_links" DROP CONSTRAINT "payment_links_one_per_amount";--> statement-breakpoint
ALTER TABLE "mail_outbox" DROP CONSTRAINT "mail_outbox_kind_known";--> statement-breakpoint
ALTER TABLE "payment_links" ADD COLUMN "payee" text;--> statement-breakpoint
ALTER TABLE "payment_links" ADD COLUMN "is_retired" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "mail_outbox" ADD COLUMN "held_for" text;--> statement-breakpoint
CREATE UNIQUE INDEX "payment_links_one_offered_per_amount" ON "payment_links" USING btree ("order_id","amount_cents") WHERE not "payment_links"."is_retired";--> statement-breakpoint
CREATE INDEX "payment_links_by_order" ON "payment_links" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "payment_links_offered_by_payee" ON "payment_links" USING btree ("payee") WHERE not "payment_links"."is_retired";--> statement-breakpoint
ALTER TABLE "mail_outbox" ADD CONSTRAINT "mail_outbox_kind_known" CHECK ("mail_outbox"."kind" in ('order_received', 'order_paid', 'order_shipped', 'order_cancelled', 'shop_order_paid', 'order_confirmed', 'shop_order_confirmed', 'shop_order_cancelled', 'shop_order_over_limit', 'terms_changed', 'payment_received', 'shop_payment_received', 'shop_payment_flagged', 'payment_under_review', 'money_returned', 'entry_reversed', 'withdrawal_received', 'withdrawal_answered', 'shop_withdrawal', 'order_edited', 'goods_handed_over', 'goods_returned', 'payee_changed', 'password_recovery', 'password_changed', 'second_factor_enabled', 'second_factor_disabled', 'recovery_codes_renewed'));