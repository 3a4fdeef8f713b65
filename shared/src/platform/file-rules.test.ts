import { expect, test } from 'vitest'
import { sniffType } from './file-rules'

test.each([
  ['%PDF-1.7', 'application/pdf'],
  ['\r\n\r\n%PDF-1.4', 'application/pdf'],
  ['<html>%PDF-1.7', undefined],
])("a file that starts with %j is %s, as a PDF's readers take it", (start, type) => {
  expect(sniffType(new TextEncoder().encode(start))).toBe(type)
})
