import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatDocument } from '#lib/document.ts';
import { formatPhone } from '#lib/phone.ts';
import type * as z from '#lib/zod.ts';
import { RefusalAlert } from '#ui/admin/refusal-alert.tsx';
import { conflictIn } from '#ui/admin/refusals.ts';
import { useSubmission } from '#ui/admin/use-submission.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { toast } from '#ui/toast.ts';
import { profileSchema, type Profile, type ProfileChanges } from '../contracts.ts';
import { fetchProfile, saveProfile } from './account-api.ts';
import { OwnData } from './own-data.tsx';
import { reportFailure } from './report-failure.ts';

function fieldsOf({ fullName, phone, documentNumber, birthDate }: Profile) {
  return {
    fullName: fullName ?? '',
    phone: formatPhone(phone ?? ''),
    documentNumber: formatDocument(documentNumber ?? ''),
    birthDate: birthDate ?? '',
  };
}

function ProfileForm({ profile, onSaved }: { profile: Profile; onSaved: () => void }) {
  const { register, handleSubmit, reset, formState } = useForm<
    z.input<typeof profileSchema>,
    unknown,
    ProfileChanges
  >({
    resolver: zodResolver(profileSchema),
    defaultValues: fieldsOf(profile),
  });
  const { send, restart } = useSubmission(profile);
  const [conflict, setConflict] = useState<unknown>();

  async function save(changes: ProfileChanges) {
    setConflict(undefined);
    try {
      const saved = await send(({ seen }) => saveProfile({ ...changes, seen }));
      reset(fieldsOf(saved));
      restart(saved);
      toast({ title: 'Perfil atualizado' });
      onSaved();
    } catch (error) {
      if (conflictIn(error)) setConflict(error);
      else reportFailure('Erro ao atualizar perfil', error);
    }
  }

  function field(name: keyof ReturnType<typeof fieldsOf>) {
    return { error: formState.errors[name]?.message, ...register(name) };
  }

  return (
    <form noValidate onSubmit={handleSubmit(save)} className="grid gap-4 sm:grid-cols-6">
      <TextField
        label="Nome completo"
        className="sm:col-span-3"
        autoComplete="name"
        {...field('fullName')}
      />
      <TextField
        label="Email"
        className="sm:col-span-3 [&_input]:bg-page [&_input]:text-muted"
        value={profile.email}
        readOnly
        hint="O email não pode ser alterado"
      />
      <TextField
        label="Telefone"
        className="sm:col-span-2"
        type="tel"
        autoComplete="tel"
        placeholder="(00) 00000-0000"
        {...field('phone')}
      />
      <TextField
        label="CPF ou CNPJ"
        className="sm:col-span-2"
        placeholder="Opcional, para a nota fiscal"
        autoCapitalize="characters"
        {...field('documentNumber')}
      />
      <TextField
        label="Data de nascimento"
        className="sm:col-span-2"
        type="date"
        autoComplete="bday"
        hint="Opcional"
        {...field('birthDate')}
      />
      <div className="empty:hidden sm:col-span-6">
        <RefusalAlert error={conflict} />
      </div>
      <Button type="submit" className="sm:col-span-2" busy={formState.isSubmitting}>
        Salvar Alterações
      </Button>
    </form>
  );
}

export function ProfileTab({ onViewerChanged }: { onViewerChanged: () => void }): ReactNode {
  return (
    <Card title="Informações Pessoais" description="Usadas para preencher seus próximos pedidos.">
      <OwnData load={fetchProfile}>
        {(profile) => <ProfileForm profile={profile} onSaved={onViewerChanged} />}
      </OwnData>
    </Card>
  );
}
