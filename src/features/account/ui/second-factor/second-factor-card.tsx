import { useState, type ReactNode } from 'react';
import type { SecondFactorStatus, Viewer } from '#features/auth/contracts.ts';
import { counted } from '#lib/counted.ts';
import { Alert } from '#ui/alert.tsx';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ErrorState } from '#ui/error-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { useLoaded } from '#ui/use-loaded.ts';
import { fetchSecondFactor } from './second-factor-api.ts';
import { SecondFactorSteps, type Stage } from './second-factor-steps.tsx';

/** Turning it off without the phone takes two codes: one to sign in, and one to confirm. */
const FEW_CODES = 3;

function Choices({
  status,
  onStage,
}: {
  status: SecondFactorStatus;
  onStage: (stage: Stage) => void;
}) {
  if (!status.isOn)
    return <Button onClick={() => onStage({ name: 'begin' })}>Ativar verificação</Button>;

  const left = counted(status.recoveryCodesLeft, 'código de recuperação', 'códigos de recuperação');
  return (
    <div className="space-y-4">
      {status.recoveryCodesLeft > FEW_CODES ? (
        <p>Você tem {left}.</p>
      ) : (
        <Alert variant="warning">Você tem {left}. Gere novos para não ficar sem acesso.</Alert>
      )}
      <div className="flex flex-wrap gap-2">
        <Button variant="outline" onClick={() => onStage({ name: 'renew' })}>
          Gerar novos códigos
        </Button>
        <Button variant="outline" onClick={() => onStage({ name: 'turn-off' })}>
          Desativar verificação
        </Button>
      </div>
    </div>
  );
}

/** For admins, and for a former one who still has the factor. */
export function SecondFactorCard({ viewer }: { viewer: Viewer }): ReactNode {
  const factor = useLoaded(fetchSecondFactor);
  const [stage, setStage] = useState<Stage | null>(null);
  const isOn = factor.status === 'ready' && factor.value.isOn;
  const mayEnrol = viewer.isAdmin && !viewer.mustChangePassword;
  if (!isOn && !mayEnrol) return null;

  function advance(next: Stage | null) {
    setStage(next);
    factor.reload();
  }

  return (
    <Card
      title="Verificação em duas etapas"
      description="Além da senha, o login pede um código do seu celular. Quem descobrir sua senha não entra na loja."
      action={isOn && <Badge variant="success">Ativada</Badge>}
      className="md:col-span-2"
    >
      {factor.status === 'loading' && <Spinner />}
      {factor.status === 'failed' && <ErrorState onRetry={factor.reload} />}
      {factor.status === 'ready' && !stage && <Choices status={factor.value} onStage={setStage} />}
      {stage && (
        <SecondFactorSteps key={stage.name} stage={stage} email={viewer.email} onStage={advance} />
      )}
    </Card>
  );
}
