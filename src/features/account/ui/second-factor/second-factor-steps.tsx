import type { ReactNode } from 'react';
import type { BothFactors, Enrolment } from '#features/auth/contracts.ts';
import { toast } from '#ui/toast.ts';
import { EnrolmentKey } from './enrolment-key.tsx';
import { ProofForm } from './proof-form.tsx';
import { RecoveryCodeList } from './recovery-code-list.tsx';
import {
  beginEnrolment,
  confirmEnrolment,
  renewRecoveryCodes,
  turnOff,
} from './second-factor-api.ts';
import { Step } from './step.tsx';

export type Stage =
  | { name: 'begin' | 'renew' | 'turn-off' }
  | { name: 'confirm'; enrolment: Enrolment }
  | { name: 'keep-codes'; codes: string[] };

interface SecondFactorStepsProps {
  stage: Stage;
  email: string;
  /** Null: finished, or given up. */
  onStage: (stage: Stage | null) => void;
}

export function SecondFactorSteps({ stage, email, onStage }: SecondFactorStepsProps): ReactNode {
  const leave = () => onStage(null);

  async function begin({ currentPassword }: BothFactors) {
    onStage({ name: 'confirm', enrolment: await beginEnrolment(currentPassword) });
  }

  async function confirm({ code }: BothFactors) {
    onStage({ name: 'keep-codes', codes: await confirmEnrolment(code) });
    toast({ title: 'Verificação ativada', description: 'Sua conta saiu dos outros aparelhos.' });
  }

  async function renew(proof: BothFactors) {
    onStage({ name: 'keep-codes', codes: await renewRecoveryCodes(proof) });
  }

  async function remove(proof: BothFactors) {
    await turnOff(proof);
    toast({ title: 'Verificação desativada' });
    leave();
  }

  switch (stage.name) {
    case 'begin':
      return (
        <Step title="Passo 1 de 3: confirme que é você">
          <ProofForm asks="password" action="Continuar" onSubmit={begin} onCancel={leave} />
        </Step>
      );
    case 'confirm':
      return (
        <Step title="Passo 2 de 3: ligue o aplicativo à sua conta">
          <EnrolmentKey {...stage.enrolment} />
          <ProofForm asks="code" action="Ativar" onSubmit={confirm} onCancel={leave} />
        </Step>
      );
    case 'keep-codes':
      return (
        <Step title="Último passo: guarde os códigos de recuperação">
          <RecoveryCodeList codes={stage.codes} email={email} onKept={leave} />
        </Step>
      );
    case 'renew':
      return (
        <Step title="Gerar novos códigos de recuperação">
          <p>Os códigos que você tem hoje deixam de valer.</p>
          <ProofForm asks="both" action="Gerar códigos" onSubmit={renew} onCancel={leave} />
        </Step>
      );
    case 'turn-off':
      return (
        <Step title="Desativar a verificação">
          <p>Para entrar, bastará a senha. Para trocar de celular, desative e ative de novo.</p>
          <ProofForm asks="both" action="Desativar" onSubmit={remove} onCancel={leave} />
        </Step>
      );
  }
}
