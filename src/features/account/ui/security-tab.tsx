import { useState, type ReactNode } from 'react';
import type { SignOutScope, Viewer } from '#features/auth/contracts.ts';
import { endSessions } from '#features/auth/ui/auth-api.ts';
import { signOut } from '#features/auth/ui/sign-out.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { toast } from '#ui/toast.ts';
import { DownloadDataButton } from './download-data-button.tsx';
import { PasswordForm } from './password-form.tsx';
import { reportFailure } from './report-failure.ts';
import { SecondFactorCard } from './second-factor/second-factor-card.tsx';

function Devices() {
  const [busyWith, setBusyWith] = useState<SignOutScope | null>(null);

  async function leave(scope: SignOutScope) {
    setBusyWith(scope);
    try {
      await endSessions(scope);
      if (scope === 'all') await signOut();
      else toast({ title: 'Sua conta saiu dos outros aparelhos' });
    } catch (error) {
      reportFailure('Erro', error);
    }
    setBusyWith(null);
  }

  return (
    <div className="grid gap-2">
      <Button variant="outline" onClick={signOut}>
        Sair deste aparelho
      </Button>
      <Button variant="outline" busy={busyWith === 'others'} onClick={() => leave('others')}>
        Sair dos outros aparelhos
      </Button>
      <Button variant="outline" busy={busyWith === 'all'} onClick={() => leave('all')}>
        Sair de todos os aparelhos
      </Button>
    </div>
  );
}

function explainDeletion() {
  toast({
    title: 'Funcionalidade indisponível',
    description: 'Entre em contato com o suporte para excluir sua conta.',
    variant: 'destructive',
  });
}

export function SecurityTab({ viewer }: { viewer: Viewer }): ReactNode {
  return (
    <div className="grid gap-4 md:grid-cols-2">
      <SecondFactorCard viewer={viewer} />
      <Card
        title="Segurança da Conta"
        description="Ao alterar a senha, sua conta sai dos outros aparelhos."
        className="md:row-span-3"
      >
        <PasswordForm viewer={viewer} />
      </Card>
      <Card title="Aparelhos" description="Perdeu o celular ou entrou no de outra pessoa?">
        <Devices />
      </Card>
      <Card title="Seus dados" description="Uma cópia do seu cadastro, endereços e pedidos.">
        <DownloadDataButton />
      </Card>
      <Card title="Exclusão da conta">
        <p className="mb-4 text-sm text-muted">
          Quem exclui a conta é a loja.{' '}
          <a href="/contato" className="link">
            Peça por um dos nossos canais
          </a>{' '}
          e informe o email {viewer.email}.
        </p>
        <Button variant="destructive" className="w-full" onClick={explainDeletion}>
          Excluir Conta
        </Button>
      </Card>
    </div>
  );
}
