import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'postgresql',
  schema: './src/server/schema',
  out: './drizzle',
  casing: 'snake_case',
});
