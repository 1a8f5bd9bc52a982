import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatDocument } from '#lib/document.ts';
import { formatPhone } from '#lib/phone.ts';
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
  const { register, handleSubmit, reset, formState } = useForm({
    resolver: zodResolver(profileSchema),
    defaultValues: fieldsOf(profile),
  });

  async function save(changes: ProfileChanges) {
    try {
      reset(fieldsOf(await saveProfile(changes)));
      toast({ title: 'Perfil atualizado' });
      onSaved();
    } catch (error) {
      reportFailure('Erro ao atualizar perfil', error);
    }
  }

  function field(name: keyof ProfileChanges) {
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
