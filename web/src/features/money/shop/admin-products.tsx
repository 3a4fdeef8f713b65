import { Package, Pencil, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Product } from '#shared/money/shop/shop'
import { PRODUCT_CATEGORIES, variantsOf } from '#shared/money/shop/shop-rules'
import { sum } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { useClub, useList, useWrite } from '../../../lib/queries'
import { Button, IconButton } from '../../../ui/button'
import { toOptions } from '../../../ui/control'
import { DataList, type Column, type Filter } from '../../../ui/data-list/data-list'
import { Confirm } from '../../../ui/dialog'
import { Page } from '../../../ui/page'
import { Badge, Banner, Empty, toast } from '../../../ui/states'
import { Picture } from './picture'
import { ProductDialog } from './product-dialog'

const totalStock = ({ stock }: Product): number => sum(Object.values(stock))
const statusOf = ({ active }: Product): string => (active ? 'Actif' : 'Inactif')

const bySize = ({ stock }: Product): string =>
  variantsOf(stock)
    .filter((variant) => variant !== 'unique')
    .map((size) => `${size}\u00a0(${stock[size]})`)
    .join(', ')

const COLUMNS: Column<Product>[] = [
  {
    key: 'name',
    label: 'Produit',
    value: ({ name }) => name,
    render: ({ name, imageUrl }) => (
      <div className="product-name">
        <Picture url={imageUrl} small />
        {name}
      </div>
    ),
  },
  { key: 'category', label: 'Catégorie', value: ({ category }) => PRODUCT_CATEGORIES[category], only: 'desktop' },
  { key: 'price', label: 'Prix', type: 'money', value: ({ priceCents }) => priceCents },
  {
    key: 'stock',
    label: 'Stock',
    type: 'number',
    value: totalStock,
    render: (product) => totalStock(product) || <Badge tone="red">Épuisé</Badge>,
  },
  { key: 'sizes', label: 'Tailles', value: bySize },
  {
    key: 'status',
    label: 'Statut',
    value: statusOf,
    render: (product) => <Badge tone={product.active ? 'green' : 'neutral'}>{statusOf(product)}</Badge>,
  },
  { key: 'description', label: 'Description', value: ({ description }) => description, only: 'export' },
]

const BY_CATEGORY: Filter<Product> = {
  key: 'category',
  label: 'Catégorie des produits',
  all: 'Toutes les catégories',
  options: toOptions(PRODUCT_CATEGORIES),
  test: ({ category }, value) => category === value,
}

export function AdminProductsPage(): ReactNode {
  const query = useList('GET /api/products')
  const remove = useWrite('DELETE /api/products/{id}')
  const isClosed = !useClub().shopOpen
  const [dialog, setDialog] = useState<{ edit?: Product } | { delete: Product }>()
  const close = (): void => setDialog(undefined)

  async function confirmRemoval({ id }: Product): Promise<void> {
    await remove({ params: { id } })
    toast('Produit supprimé')
    close()
  }

  return (
    <Page
      title="Gestion des produits"
      actions={
        <Button kind="primary" icon={Plus} onClick={() => setDialog({})}>
          Ajouter un produit
        </Button>
      }
    >
      {isClosed && (
        <Banner kind="info">
          <p>
            La boutique est fermée aux membres. Ouvrez-la dans les <Link to={ADMIN_PATHS.settings}>paramètres</Link>.
          </p>
        </Banner>
      )}
      <DataList
        name="Produits"
        query={query}
        failure="Une erreur est survenue lors du chargement des produits."
        columns={COLUMNS}
        search="Rechercher un produit"
        filters={[BY_CATEGORY]}
        initialSort="name"
        empty={
          <Empty icon={Package} title="Aucun produit">
            Ajoutez les volants et les vêtements que le club vend à ses membres.
          </Empty>
        }
        actions={(product) => (
          <>
            <IconButton icon={Pencil} label={`Modifier ${product.name}`} onClick={() => setDialog({ edit: product })} />
            <IconButton
              icon={Trash2}
              label={`Supprimer ${product.name}`}
              onClick={() => setDialog({ delete: product })}
            />
          </>
        )}
      />
      {dialog && !('delete' in dialog) && (
        <ProductDialog product={query.data?.find(({ id }) => id === dialog.edit?.id) ?? dialog.edit} onClose={close} />
      )}
      {dialog && 'delete' in dialog && (
        <Confirm
          title="Supprimer ce produit ?"
          action="Supprimer"
          failure="Une erreur est survenue lors de la suppression du produit"
          onConfirm={() => confirmRemoval(dialog.delete)}
          onClose={close}
        >
          <p>
            <strong>{dialog.delete.name}</strong> ne sera plus en vente. Les commandes déjà passées sont conservées.
          </p>
        </Confirm>
      )}
    </Page>
  )
}
