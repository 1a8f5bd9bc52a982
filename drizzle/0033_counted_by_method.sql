ALTER TABLE "loads" RENAME COLUMN "counted_cents" TO "counted_by_method";
