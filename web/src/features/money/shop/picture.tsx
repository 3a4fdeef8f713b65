import { ImageOff } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import './shop.css'

/** Always beside the product's name, so it needs no description. Another site's picture may vanish. */
export function Picture({ url, small }: { url: string; small?: boolean }): ReactNode {
  const [broken, setBroken] = useState<string>()
  return (
    <div className={small ? 'product-picture thumbnail' : 'product-picture'}>
      {broken === url ? (
        <ImageOff aria-hidden />
      ) : (
        <img src={url} alt="" loading="lazy" referrerPolicy="no-referrer" onError={() => setBroken(url)} />
      )}
    </div>
  )
}
