CREATE TABLE "backup_attempt" (
	"is_only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"reason" text NOT NULL,
	"state" text NOT NULL,
	"started_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "backup_attempt_is_one_row" CHECK ("backup_attempt"."is_only_row"),
	CONSTRAINT "backup_attempt_reason" CHECK ("backup_attempt"."reason" in ('daily', 'manual', 'migration')),
	CONSTRAINT "backup_attempt_state" CHECK ("backup_attempt"."state" in ('asked', 'running', 'done', 'uncopied', 'failed'))
);
