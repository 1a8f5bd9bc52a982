import type { APIRoute } from 'astro';

export const GET: APIRoute = ({ redirect, url }) => redirect(`/auth/login${url.search}`);
