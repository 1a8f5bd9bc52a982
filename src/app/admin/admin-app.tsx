import { QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import type { Viewer } from '#features/auth/contracts.ts';
import { Spinner } from '#ui/spinner.tsx';
import { createQueryClient } from './query-client.ts';
import { ScreenFailed, ScreenNotFound } from './screen-errors.tsx';
import { screens } from './screens.ts';
import { Shell } from './shell.tsx';

interface AdminAppProps {
  viewer: Viewer;
  shopName: string;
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
          children: [...screens, { path: '*', Component: ScreenNotFound }],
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
