import { Plus } from 'lucide-react'
import { useId, useState, type ReactNode } from 'react'
import type { Product } from '#shared/money/shop/shop'
import { variantsOf, type Variant } from '#shared/money/shop/shop-rules'
import { formatEuros, sum } from '#shared/platform/money'
import { Button } from '../../../ui/button'
import { Badge } from '../../../ui/states'
import { mostOf, type Cart } from './cart'
import { Picture } from './picture'

const FEW = 3

export function ProductCard({ product, cart }: { product: Product; cart: Cart }): ReactNode {
  const group = useId()
  const [size, setSize] = useState<Variant>()
  const [fault, setFault] = useState('')
  const { name, stock } = product
  const sizes = variantsOf(stock).filter((each) => each !== 'unique')
  const variant = sizes.length > 0 ? sizes.find((each) => each === size) : 'unique'
  const left = variant && stock[variant]
  const inCart = sum(variantsOf(stock).map((each) => cart.quantityOf(product, each)))
  const isSoldOut = Object.values(stock).every((quantity) => quantity === 0)

  function add(): void {
    if (!variant) return setFault('Veuillez choisir une taille')
    const quantity = cart.quantityOf(product, variant) + 1
    if (quantity > mostOf(product, variant)) return setFault('Votre panier contient déjà tout ce qui est disponible')
    setFault('')
    cart.set(product, variant, quantity)
  }

  return (
    <li className="card product">
      <Picture url={product.imageUrl} />
      <div className="stack tight">
        <h2>{name}</h2>
        <p className="row">
          <strong>{formatEuros(product.priceCents)}</strong>
          {isSoldOut && <Badge tone="red">Épuisé</Badge>}
          {Boolean(left) && Number(left) <= FEW && <Badge tone="yellow">Plus que {left}</Badge>}
          {inCart > 0 && <Badge tone="green">{inCart} dans le panier</Badge>}
        </p>
        {product.description && <p className="muted small lines">{product.description}</p>}
      </div>
      {!isSoldOut && (
        <div className="stack tight product-choice">
          {sizes.length > 0 && (
            <div className="sizes" role="radiogroup" aria-label={`Taille : ${name}`}>
              {sizes.map((each) => (
                <label key={each}>
                  <input
                    type="radio"
                    name={group}
                    checked={each === variant}
                    disabled={stock[each] === 0}
                    onChange={() => {
                      setSize(each)
                      setFault('')
                    }}
                  />
                  {each}
                  {stock[each] === 0 && <span className="visually-hidden">, épuisé</span>}
                </label>
              ))}
            </div>
          )}
          {fault && (
            <p className="field-error" role="alert">
              {fault}
            </p>
          )}
          <Button icon={Plus} aria-label={`Ajouter au panier : ${name}`} onClick={add}>
            Ajouter au panier
          </Button>
        </div>
      )}
    </li>
  )
}
