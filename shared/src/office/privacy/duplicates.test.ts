import { expect, test } from 'vitest'
import { suggestDuplicates } from './duplicates'

function person(words, id) {
  const [firstName, lastName, birthDate] = words.split(' ')
  return { id, firstName, lastName, birthDate }
}

test.each([
  ['Zoé Cœur 2014-04-03', 'ZOE COEUR 2014-04-03', 'Même nom, même date de naissance'],
  ['Zoé Cœur 2014-04-03', 'Cœur Zoé 2014-04-03', 'Même nom, même date de naissance'],
  ['Zoé Cœur 2014-04-03', 'Zoé Cœur', 'Même nom'],
  ['Zoé Cœur 2014-04-03', 'Zoé Cœur 2014-03-04', 'Même nom, dates de naissance proches'],
  ['Zoé Cœur 2014-04-03', 'Zoé Cœur 2015-04-03', 'Même nom, dates de naissance proches'],
  ['Mathis Lob 2014-04-03', 'Matis Lob-Tamis 2014-04-03', 'Noms proches, même date de naissance'],
  ['Paul Lob 1980-01-12', 'Paul Lob 2014-04-03', undefined],
  ['Paul Lob 2014-04-03', 'Inès Lob 2014-04-03', undefined],
  ['Paul Lob', 'Paula Lob', undefined],
])('%s and %s: %s', (a, b, reason) => {
  expect(suggestDuplicates([a, b].map(person)).map((each) => each.reason)).toEqual(reason ? [reason] : [])
})

test('namesakes whom an admin has told apart are not suggested again', () => {
  expect(suggestDuplicates([person('Zoé Lob', 'a'), { ...person('Zoé Lob', 'b'), namesakeIds: ['a'] }])).toEqual([])
})
