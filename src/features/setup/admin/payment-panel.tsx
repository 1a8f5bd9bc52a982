import { useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import type { Settings } from '#features/settings/definitions.ts';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import type { PaymentSetup } from '../admin-contracts.ts';
import { PayeeField } from './payee-field.tsx';
import { setupApi } from './setup-api.ts';

const states: Record<PaymentSetup['state'], (handle: string) => ComponentProps<typeof Alert>> = {
  accepted: (handle) => ({
    variant: 'success',
    title: `A InfinitePay aceitou $${handle}`,
    children:
      'Para ter certeza de que a conta é a sua, faça uma compra de R$ 1,00 e veja o dinheiro no app.',
  }),
  unproven: (handle) => ({
    variant: 'warning',
    title: `Falta a InfinitePay aceitar $${handle}`,
    children: 'Ative o Checkout Integrado no app e faça o teste.',
  }),
  simulated: () => ({
    variant: 'warning',
    title: 'O pagamento é simulado',
    children: 'Os pedidos são pagos de mentira, e nenhum dinheiro entra.',
  }),
  off: () => ({
    variant: 'warning',
    title: 'O pagamento online está desligado',
    children: 'Ninguém consegue pagar pelo site.',
  }),
};

function CheckButton(): ReactNode {
  const check = useAction({
    run: () => answerTo(setupApi.payment.check.$post()),
    success: { title: 'A InfinitePay aceitou a InfiniteTag' },
    failure: 'O teste falhou',
  });
  return (
    <Button variant="outline" busy={check.isPending} onClick={() => check.mutate()}>
      Testar InfiniteTag
    </Button>
  );
}

export function PaymentPanel({ settings }: { settings: Settings }): ReactNode {
  const setup = useQuery({
    queryKey: ['setup', 'payment'],
    queryFn: () => answerTo(setupApi.payment.$get()),
  });
  return (
    <Loaded query={setup}>
      {({ state, fixedHandle, reachesProvider }) => (
        <div className="mb-4 space-y-4">
          <Alert {...states[state](fixedHandle ?? settings.infinitepay_handle)} />
          {fixedHandle && (
            <Alert>
              Quem instalou a loja definiu <b>${fixedHandle}</b> na variável INFINITEPAY_HANDLE.
              Enquanto ela existir, a InfiniteTag abaixo não é usada.
            </Alert>
          )}
          {!reachesProvider && (
            <Alert>
              Esta é uma cópia de teste ou sem internet, que não fala com a InfinitePay. A
              InfiniteTag fica guardada, sem ser conferida nem usada aqui.
            </Alert>
          )}
          <PayeeField name="infinitepay_handle" value={settings.infinitepay_handle} />
          {(state === 'accepted' || state === 'unproven') && <CheckButton />}
          <div className="border-t pt-4">
            <h3 className="font-bold">Pix da loja</h3>
            <p className="text-sm text-muted">
              Com uma chave, o que falta pagar aparece como QR code e copia e cola. O banco não
              avisa a loja: alguém confere o extrato e registra o pagamento.
            </p>
          </div>
          <PayeeField name="pix_key" value={settings.pix_key} />
        </div>
      )}
    </Loaded>
  );
}
