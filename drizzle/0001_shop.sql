CREATE TABLE "user_addresses" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"label" text NOT NULL,
	"recipient_name" text NOT NULL,
	"phone" text NOT NULL,
	"zip_code" text NOT NULL,
	"street" text NOT NULL,
	"number" text NOT NULL,
	"complement" text,
	"neighborhood" text NOT NULL,
	"city" text NOT NULL,
	"state" text NOT NULL,
	"is_default" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "user_addresses_zip_code_format" CHECK ("user_addresses"."zip_code" ~ '^[0-9]{8}$'),
	CONSTRAINT "user_addresses_state_format" CHECK ("user_addresses"."state" ~ '^[A-Z]{2}$')
);
--> statement-breakpoint
CREATE TABLE "categories" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"parent_id" uuid,
	"name" text NOT NULL,
	"slug" text COLLATE "C" NOT NULL,
	"product_count" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "categories_slug_unique" UNIQUE NULLS NOT DISTINCT("parent_id","slug"),
	CONSTRAINT "categories_parentage_unique" UNIQUE("id","parent_id"),
	CONSTRAINT "categories_name_length" CHECK (char_length("categories"."name") between 1 and 120),
	CONSTRAINT "categories_slug_format" CHECK ("categories"."slug" ~ '^[a-z0-9]+(-[a-z0-9]+)*$'),
	CONSTRAINT "categories_not_own_parent" CHECK ("categories"."parent_id" <> "categories"."id")
);
--> statement-breakpoint
CREATE TABLE "former_category_names" (
	"parent_id" uuid,
	"slug" text COLLATE "C" NOT NULL,
	"category_id" uuid NOT NULL,
	CONSTRAINT "former_category_names_unique" UNIQUE NULLS NOT DISTINCT("parent_id","slug")
);
--> statement-breakpoint
CREATE TABLE "products" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"reference" text NOT NULL,
	"name" text NOT NULL,
	"description" text,
	"category_id" uuid,
	"subcategory_id" uuid,
	"brand" text,
	"brand_slug" text COLLATE "C",
	"unit" text NOT NULL,
	"quantity_step" numeric(12, 3) NOT NULL,
	"minimum_quantity" numeric(12, 3),
	"coverage_sqm" numeric(12, 3),
	"pricing" text NOT NULL,
	"cost_cents" bigint,
	"price_cents" bigint,
	"offer_price_cents" bigint,
	"offer_ends_at" timestamp with time zone,
	"image_url" text,
	"ncm" text,
	"barcode" text,
	"is_featured" boolean DEFAULT false NOT NULL,
	"is_active" boolean DEFAULT true NOT NULL,
	"is_demo" boolean DEFAULT false NOT NULL,
	"sort_name" text COLLATE "C" NOT NULL,
	"search_text" text COLLATE "C" NOT NULL,
	"search_terms" "tsvector" DEFAULT '' NOT NULL,
	"search_version" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "products_reference_unique" UNIQUE("reference"),
	CONSTRAINT "products_subcategory_has_category" CHECK ("products"."subcategory_id" is null or "products"."category_id" is not null),
	CONSTRAINT "products_reference_length" CHECK (char_length("products"."reference") between 1 and 64),
	CONSTRAINT "products_name_length" CHECK (char_length("products"."name") between 1 and 500),
	CONSTRAINT "products_description_length" CHECK (char_length("products"."description") between 1 and 20000),
	CONSTRAINT "products_brand_length" CHECK (char_length("products"."brand") between 1 and 120),
	CONSTRAINT "products_unit_length" CHECK (char_length("products"."unit") between 1 and 20),
	CONSTRAINT "products_barcode_length" CHECK (char_length("products"."barcode") between 1 and 32),
	CONSTRAINT "products_image_url_length" CHECK (char_length("products"."image_url") between 1 and 2000),
	CONSTRAINT "products_ncm_format" CHECK ("products"."ncm" ~ '^[0-9]{8}$'),
	CONSTRAINT "products_step_positive" CHECK ("products"."quantity_step" > 0),
	CONSTRAINT "products_minimum_positive" CHECK ("products"."minimum_quantity" > 0),
	CONSTRAINT "products_coverage_positive" CHECK ("products"."coverage_sqm" > 0),
	CONSTRAINT "products_offer_range" CHECK ("products"."offer_price_cents" between 1 and 9999999999),
	CONSTRAINT "products_offer_ends" CHECK (("products"."offer_price_cents" is null) = ("products"."offer_ends_at" is null)),
	CONSTRAINT "products_cost_range" CHECK ("products"."cost_cents" between 1 and 9999999999),
	CONSTRAINT "products_price_range" CHECK ("products"."price_cents" between 1 and 9999999999),
	CONSTRAINT "products_pricing_known" CHECK ("products"."pricing" in ('margin', 'fixed')),
	CONSTRAINT "products_margin_needs_cost" CHECK ("products"."pricing" = 'fixed' or ("products"."cost_cents" is not null and "products"."price_cents" is not null))
);
--> statement-breakpoint
CREATE TABLE "page_contents" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"page_key" text NOT NULL,
	"title" text NOT NULL,
	"content" text NOT NULL,
	"meta_description" text NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "page_contents_pageKey_unique" UNIQUE("page_key")
);
--> statement-breakpoint
CREATE TABLE "delivery_settings" (
	"is_only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"works_saturdays" boolean NOT NULL,
	"has_pickup" boolean NOT NULL,
	"pickup_address" text NOT NULL,
	"pickup_instructions" text NOT NULL,
	"pickup_lead_days" integer NOT NULL,
	CONSTRAINT "delivery_settings_one_row" CHECK ("delivery_settings"."is_only_row")
);
--> statement-breakpoint
CREATE TABLE "delivery_zones" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"area" jsonb NOT NULL,
	"fee_cents" bigint NOT NULL,
	"minimum_cents" bigint NOT NULL,
	"free_from_cents" bigint,
	"lead_days" integer NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "delivery_zones_not_negative" CHECK ("delivery_zones"."fee_cents" >= 0 and "delivery_zones"."lead_days" >= 0)
);
--> statement-breakpoint
CREATE TABLE "estimates" (
	"code" text PRIMARY KEY NOT NULL,
	"content" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "import_choices" (
	"header_digest" text PRIMARY KEY NOT NULL,
	"choices" json NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "import_chunks" (
	"import_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"rows" json NOT NULL,
	CONSTRAINT "import_chunks_import_id_position_pk" PRIMARY KEY("import_id","position")
);
--> statement-breakpoint
CREATE TABLE "import_journal" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "import_journal_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"import_id" uuid NOT NULL,
	"entries" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "imports" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"status" text DEFAULT 'staging' NOT NULL,
	"file_name" text,
	"actor_id" uuid,
	"row_count" integer NOT NULL,
	"rejected_count" integer NOT NULL,
	"photo_count" integer DEFAULT 0 NOT NULL,
	"lesson" json,
	"outcome" json,
	"new_category_ids" uuid[] DEFAULT '{}' NOT NULL,
	"undo_report" json,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"applied_at" timestamp with time zone,
	CONSTRAINT "imports_status_known" CHECK ("imports"."status" in ('staging', 'applied', 'undone'))
);
--> statement-breakpoint
CREATE TABLE "nameless_products" (
	"product_id" uuid PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "stock_levels" (
	"product_id" uuid PRIMARY KEY NOT NULL,
	"on_hand" numeric(12, 3) NOT NULL,
	"reserved" numeric(12, 3) DEFAULT 0 NOT NULL,
	CONSTRAINT "stock_levels_not_negative" CHECK ("stock_levels"."on_hand" >= 0 and "stock_levels"."reserved" >= 0)
);
--> statement-breakpoint
CREATE TABLE "stock_movements" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "stock_movements_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"product_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"on_hand_change" numeric(12, 3) NOT NULL,
	"reserved_change" numeric(12, 3) NOT NULL,
	"order_id" uuid,
	"actor_id" uuid,
	"note" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "stock_movements_kind_known" CHECK ("stock_movements"."kind" in ('count', 'reserve', 'release', 'dispatch'))
);
--> statement-breakpoint
CREATE TABLE "stock_reservations" (
	"order_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	"quantity" numeric(12, 3) NOT NULL,
	CONSTRAINT "stock_reservations_order_id_product_id_pk" PRIMARY KEY("order_id","product_id"),
	CONSTRAINT "stock_reservations_positive" CHECK ("stock_reservations"."quantity" > 0)
);
--> statement-breakpoint
CREATE TABLE "mail_outbox" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "mail_outbox_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"about_id" uuid NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"due_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "mail_outbox_kind_known" CHECK ("mail_outbox"."kind" in ('order_received', 'order_paid', 'order_shipped', 'order_cancelled', 'shop_order_paid', 'shop_payment_flagged', 'withdrawal_received', 'shop_withdrawal', 'password_recovery'))
);
--> statement-breakpoint
CREATE TABLE "opening_steps" (
	"step" text PRIMARY KEY NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "order_events" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "order_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"order_id" uuid NOT NULL,
	"status" text NOT NULL,
	"payment_status" text NOT NULL,
	"kind" text DEFAULT 'status' NOT NULL,
	"amount_cents" bigint,
	"actor_id" uuid,
	"note" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "order_events_kind_known" CHECK ("order_events"."kind" in ('status', 'refund', 'payment_accepted', 'payment_returned', 'tracking', 'note', 'withdrawal_requested', 'withdrawal_closed'))
);
--> statement-breakpoint
CREATE TABLE "order_items" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"order_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"product_id" uuid NOT NULL,
	"product_name" text NOT NULL,
	"product_reference" text NOT NULL,
	"unit" text NOT NULL,
	"unit_price_cents" bigint NOT NULL,
	"quantity" numeric(12, 3) NOT NULL,
	"subtotal_cents" bigint NOT NULL,
	CONSTRAINT "order_items_one_per_product" UNIQUE("order_id","product_id"),
	CONSTRAINT "order_items_positive" CHECK ("order_items"."quantity" > 0 and "order_items"."unit_price_cents" > 0),
	CONSTRAINT "order_items_subtotal_rounds_half_up" CHECK ("order_items"."subtotal_cents" = round("order_items"."unit_price_cents" * "order_items"."quantity"))
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"idempotency_key" text NOT NULL,
	"request_fingerprint" text NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"subtotal_cents" bigint NOT NULL,
	"shipping_cents" bigint NOT NULL,
	"total_cents" bigint NOT NULL,
	"customer_name" text NOT NULL,
	"customer_email" text NOT NULL,
	"customer_phone" text NOT NULL,
	"customer_document" text,
	"customer_address" jsonb,
	"delivery" jsonb,
	"notes" text,
	"payment_status" text DEFAULT 'pending' NOT NULL,
	"payment_provider" text NOT NULL,
	"payment_method" text NOT NULL,
	"payment_reference" text NOT NULL,
	"payment_transaction_id" text,
	"checkout_url" text,
	"received_cents" bigint DEFAULT 0 NOT NULL,
	"refunded_cents" bigint DEFAULT 0 NOT NULL,
	"tracking_note" text,
	"paid_at" timestamp with time zone,
	"delivered_at" timestamp with time zone,
	"withdrawal_requested_at" timestamp with time zone,
	"withdrawal_reason" text,
	"withdrawal_closed_at" timestamp with time zone,
	"withdrawal_answer" text,
	"expires_at" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "orders_paymentReference_unique" UNIQUE("payment_reference"),
	CONSTRAINT "orders_one_per_submit" UNIQUE("user_id","idempotency_key"),
	CONSTRAINT "orders_status_known" CHECK ("orders"."status" in ('pending', 'confirmed', 'processing', 'shipped', 'delivered', 'cancelled')),
	CONSTRAINT "orders_payment_status_known" CHECK ("orders"."payment_status" in ('pending', 'approved', 'paid', 'failed', 'cancelled', 'refunded')),
	CONSTRAINT "orders_amounts_not_negative" CHECK ("orders"."subtotal_cents" >= 0 and "orders"."shipping_cents" >= 0),
	CONSTRAINT "orders_total_adds_up" CHECK ("orders"."total_cents" = "orders"."subtotal_cents" + "orders"."shipping_cents"),
	CONSTRAINT "orders_refund_within_receipts" CHECK ("orders"."refunded_cents" between 0 and "orders"."received_cents")
);
--> statement-breakpoint
CREATE TABLE "page_purges" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "page_purges_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"tags" text[] NOT NULL,
	"written_by" "xid8" DEFAULT pg_current_xact_id() NOT NULL,
	"sent_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"order_id" uuid NOT NULL,
	"transaction_nsu" text NOT NULL,
	"invoice_slug" text NOT NULL,
	"amount_cents" bigint NOT NULL,
	"paid_amount_cents" bigint NOT NULL,
	"installments" integer NOT NULL,
	"capture_method" text NOT NULL,
	"flag" text,
	"resolution" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "payments_amount_positive" CHECK ("payments"."amount_cents" > 0),
	CONSTRAINT "payments_flag_known" CHECK ("payments"."flag" in ('wrong_amount', 'duplicate', 'late', 'foreign_reference')),
	CONSTRAINT "payments_resolution_known" CHECK ("payments"."resolution" in ('accepted', 'refunded'))
);
--> statement-breakpoint
CREATE TABLE "missed_searches" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"search" text NOT NULL,
	"times" integer DEFAULT 1 NOT NULL,
	"last_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "missed_searches_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "search_synonyms" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"names" text[] NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "search_words" (
	"word" text COLLATE "C" PRIMARY KEY NOT NULL,
	"sound" text COLLATE "C" NOT NULL,
	"start" text COLLATE "C" NOT NULL,
	"ending" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site_settings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"setting_group" text NOT NULL,
	"setting_key" text NOT NULL,
	"setting_value" text NOT NULL,
	"label" text NOT NULL,
	"is_demo" boolean DEFAULT false NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "site_settings_settingKey_unique" UNIQUE("setting_key")
);
--> statement-breakpoint
CREATE TABLE "throttles" (
	"key" text PRIMARY KEY NOT NULL,
	"attempts" integer NOT NULL,
	"ends_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "profiles" (
	"id" uuid PRIMARY KEY NOT NULL,
	"full_name" text,
	"phone" text,
	"document_number" text,
	"birth_date" date,
	"avatar_url" text,
	"anonymised_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "recovery_links" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"has_short_password" boolean DEFAULT true NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "user_roles" (
	"user_id" uuid NOT NULL,
	"role" text NOT NULL,
	CONSTRAINT "user_roles_user_id_role_pk" PRIMARY KEY("user_id","role"),
	CONSTRAINT "user_roles_known" CHECK ("user_roles"."role" in ('admin'))
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"email" text NOT NULL,
	"password_hash" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "users_email_unique" UNIQUE("email"),
	CONSTRAINT "users_email_lower_case" CHECK ("users"."email" = lower("users"."email"))
);
--> statement-breakpoint
ALTER TABLE "user_addresses" ADD CONSTRAINT "user_addresses_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "categories" ADD CONSTRAINT "categories_parent_id_categories_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "former_category_names" ADD CONSTRAINT "former_category_names_parent_id_categories_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."categories"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "former_category_names" ADD CONSTRAINT "former_category_names_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."categories"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_subcategory_in_category" FOREIGN KEY ("subcategory_id","category_id") REFERENCES "public"."categories"("id","parent_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_chunks" ADD CONSTRAINT "import_chunks_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_journal" ADD CONSTRAINT "import_journal_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imports" ADD CONSTRAINT "imports_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "nameless_products" ADD CONSTRAINT "nameless_products_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_levels" ADD CONSTRAINT "stock_levels_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_movements" ADD CONSTRAINT "stock_movements_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_movements" ADD CONSTRAINT "stock_movements_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_movements" ADD CONSTRAINT "stock_movements_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_reservations" ADD CONSTRAINT "stock_reservations_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_reservations" ADD CONSTRAINT "stock_reservations_product_id_stock_levels_product_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."stock_levels"("product_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_events" ADD CONSTRAINT "order_events_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_events" ADD CONSTRAINT "order_events_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_items" ADD CONSTRAINT "order_items_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_items" ADD CONSTRAINT "order_items_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "profiles" ADD CONSTRAINT "profiles_id_users_id_fk" FOREIGN KEY ("id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recovery_links" ADD CONSTRAINT "recovery_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_roles" ADD CONSTRAINT "user_roles_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "user_addresses_by_user" ON "user_addresses" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "user_addresses_one_default" ON "user_addresses" USING btree ("user_id") WHERE "user_addresses"."is_default";--> statement-breakpoint
CREATE INDEX "products_by_name" ON "products" USING btree ("sort_name");--> statement-breakpoint
CREATE INDEX "products_by_category" ON "products" USING btree ("category_id","sort_name");--> statement-breakpoint
CREATE INDEX "products_by_subcategory" ON "products" USING btree ("subcategory_id","sort_name");--> statement-breakpoint
CREATE INDEX "products_by_brand" ON "products" USING btree ("brand_slug");--> statement-breakpoint
CREATE INDEX "products_on_offer" ON "products" USING btree ("offer_ends_at") WHERE "products"."offer_ends_at" is not null;--> statement-breakpoint
CREATE INDEX "products_featured" ON "products" USING btree ("sort_name") WHERE "products"."is_featured";--> statement-breakpoint
CREATE INDEX "products_search" ON "products" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "products_by_terms" ON "products" USING gin ("search_terms");--> statement-breakpoint
CREATE INDEX "estimates_by_date" ON "estimates" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "import_journal_by_import" ON "import_journal" USING btree ("import_id");--> statement-breakpoint
CREATE INDEX "stock_movements_by_product" ON "stock_movements" USING btree ("product_id","id");--> statement-breakpoint
CREATE INDEX "stock_reservations_by_product" ON "stock_reservations" USING btree ("product_id");--> statement-breakpoint
CREATE INDEX "mail_outbox_by_due_date" ON "mail_outbox" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "order_events_by_order" ON "order_events" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "order_items_by_product" ON "order_items" USING btree ("product_id");--> statement-breakpoint
CREATE INDEX "orders_search" ON "orders" USING gin ((left("id"::text, 8) || ' ' || lower(regexp_replace(normalize("customer_name", NFKD), '[^ -~]', '', 'g')) || ' ' || "customer_email" || ' ' || "customer_phone") gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "orders_owing_refund" ON "orders" USING btree ("created_at") WHERE "orders"."status" = 'cancelled' and "orders"."received_cents" > 0 and "orders"."refunded_cents" = 0;--> statement-breakpoint
CREATE INDEX "orders_being_withdrawn" ON "orders" USING btree ("created_at") WHERE "orders"."withdrawal_requested_at" is not null and "orders"."withdrawal_closed_at" is null;--> statement-breakpoint
CREATE INDEX "orders_by_total" ON "orders" USING btree ("total_cents");--> statement-breakpoint
CREATE INDEX "orders_by_payment_date" ON "orders" USING btree ("paid_at");--> statement-breakpoint
CREATE INDEX "orders_by_date" ON "orders" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "orders_by_status" ON "orders" USING btree ("status","created_at");--> statement-breakpoint
CREATE INDEX "orders_pending_by_user" ON "orders" USING btree ("user_id") WHERE "orders"."status" = 'pending';--> statement-breakpoint
CREATE INDEX "page_purges_by_transaction" ON "page_purges" USING btree ("written_by");--> statement-breakpoint
CREATE INDEX "page_purges_by_sending" ON "page_purges" USING btree ("sent_at");--> statement-breakpoint
CREATE UNIQUE INDEX "payments_one_per_transaction" ON "payments" USING btree (lower("transaction_nsu"));--> statement-breakpoint
CREATE INDEX "payments_awaiting_owner" ON "payments" USING btree ("order_id") WHERE "payments"."flag" is not null and "payments"."resolution" is null;--> statement-breakpoint
CREATE INDEX "payments_by_order" ON "payments" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "search_words_by_start" ON "search_words" USING btree ("start");--> statement-breakpoint
CREATE INDEX "search_words_by_ending" ON "search_words" USING btree ("ending");--> statement-breakpoint
CREATE INDEX "profiles_by_date" ON "profiles" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "profiles_by_name" ON "profiles" USING btree (lower(regexp_replace(normalize("full_name", NFKD), '[^ -~]', '', 'g')));--> statement-breakpoint
CREATE INDEX "profiles_search" ON "profiles" USING gin ((left("id"::text, 8) || ' ' || coalesce(lower(regexp_replace(normalize("full_name", NFKD), '[^ -~]', '', 'g')), '') || ' ' || coalesce("phone", '')) gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "recovery_links_by_user" ON "recovery_links" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sessions_by_user" ON "sessions" USING btree ("user_id");