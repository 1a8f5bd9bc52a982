import { QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import type { Viewer } from '#features/auth/contracts.ts';
import { can } from '#lib/permissions.ts';
import { Spinner } from '#ui/spinner.tsx';
import { createQueryClient } from './query-client.ts';
import { ScreenFailed, ScreenForbidden, ScreenNotFound } from './screen-errors.tsx';
import { screens, type AdminScreen } from './screens.ts';
import { Shell } from './shell.tsx';

interface AdminAppProps {
  viewer: Viewer;
  shopName: string;
}

function routeTo({ path, permission, load }: AdminScreen, viewer: Viewer): RouteObject {
  if (can(viewer, permission)) {
    return { path, lazy: { Component: async () => (await load()).Screen } };
  }
  const isFrontDoor = path === '' || path === 'dashboard';
  return {
    path,
    element: isFrontDoor ? <Navigate to="/admin/orders" replace /> : <ScreenForbidden />,
  };
}

function createRouter(props: AdminAppProps) {
  return createBrowserRouter([
    {
      path: '/admin',
      element: <Shell {...props} />,
      children: [
        {
          ErrorBoundary: ScreenFailed,
          hydrateFallbackElement: <Spinner />,
          children: [
            ...screens.map((screen) => routeTo(screen, props.viewer)),
            { path: '*', Component: ScreenNotFound },
          ],
        },
      ],
    },
  ]);
}

export function AdminApp(props: AdminAppProps): ReactNode {
  const [router] = useState(() => createRouter(props));
  const [queryClient] = useState(createQueryClient);
  return (
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  );
}
