import { describe, expect, test } from 'vitest'
import { translators } from './calls'
import { denials, unusedRights } from './check'
import { allows } from './iam'

const REGION = 'eu-west-3'
const onKeys = (...patterns) => ({ 'ForAllValues:StringLike': { 'dynamodb:LeadingKeys': patterns } })

describe('the evaluator', () => {
  const policy = [
    { Effect: 'Allow', Action: ['s3:Get*'], Resource: 'arn:aws:s3:::a.b/images/*' },
    { Effect: 'Deny', Action: '*', Resource: 'arn:aws:s3:::a.b/images/?' },
    { Effect: 'Allow', Action: 'dynamodb:PutItem', Resource: 'table', Condition: onKeys('EVENT#*', 'AUDIT') },
    { Effect: 'Allow', Action: 'ses:SendRawEmail', Resource: '*', Condition: { StringEquals: { from: 'a@b.fr' } } },
  ]
  const keys = (...list) => ({ 'dynamodb:LeadingKeys': list })

  test.each([
    [true, 'S3:getobject', 'arn:aws:s3:::a.b/images/x/y'],
    [false, 's3:PutObject', 'arn:aws:s3:::a.b/images/xy'],
    [false, 's3:GetObject', 'arn:aws:s3:::a.b/Images/xy'],
    [false, 's3:GetObject', 'arn:aws:s3:::a-b/images/xy'],
    [false, 's3:GetObject', 'arn:aws:s3:::a.b/images/x'],
    [true, 'dynamodb:PutItem', 'table', keys('EVENT#1', 'AUDIT')],
    [true, 'dynamodb:PutItem', 'table'],
    [false, 'dynamodb:PutItem', 'table', keys('EVENT#1', 'AUDIT#1')],
    [false, 'dynamodb:PutItem', 'table/index/gsi1', keys('AUDIT')],
    [true, 'ses:SendRawEmail', 'identity', { from: ['a@b.fr'] }],
    [false, 'ses:SendRawEmail', 'identity', { from: ['c@b.fr'] }],
    [false, 'ses:SendRawEmail', 'identity'],
  ])('says %s to %s on %s', (allowed, action, resource, context = undefined) => {
    expect(allows(policy, { action, resource, context })).toBe(allowed)
  })

  test.each([{ NotAction: 's3:*' }, { Condition: { Bool: { a: 'true' } } }])('does not guess at %j', (part) => {
    const statement = { Effect: 'Allow', Action: '*', Resource: '*', ...part }
    expect(() => allows([statement], { action: 's3:GetObject', resource: 'a' })).toThrow('does not know')
  })
})

describe('the check of a template', () => {
  const arnOf = (id, path = '') => ({ 'Fn::Join': ['', [{ 'Fn::GetAtt': [id, 'Arn'] }, path]] })
  const allow = (Action, Resource, Condition) => ({ Effect: 'Allow', Action, Resource, Condition })
  const RIGHTS = {
    query: allow('dynamodb:Query', arnOf('Table', '/index/gsi1')),
    write: allow(['dynamodb:PutItem', 'dynamodb:ConditionCheckItem'], arnOf('Table'), onKeys('ORDER#*')),
    check: allow('dynamodb:ConditionCheckItem', arnOf('Table')),
    read: allow('s3:GetObject', arnOf('Files', '/uploads/*')),
    copy: allow('s3:PutObject', arnOf('Files', '/images/*')),
  }
  const VARIABLES = { TABLE_NAME: { Ref: 'Table' }, FILES_BUCKET: { Ref: 'Files' }, SITE_URL: 'https://plumes.test' }

  const templateWith = (rights = {}, Variables = VARIABLES) => ({
    Resources: {
      Table: { Type: 'AWS::DynamoDB::Table' },
      Files: { Type: 'AWS::S3::Bucket' },
      Web: { Type: 'AWS::S3::Bucket' },
      Role: { Type: 'AWS::IAM::Role' },
      Policy: {
        Type: 'AWS::IAM::Policy',
        Properties: {
          Roles: [{ Ref: 'Role' }],
          PolicyDocument: { Statement: Object.values({ ...RIGHTS, ...rights }).flat() },
        },
      },
      OfAnother: {
        Type: 'AWS::IAM::Policy',
        Properties: { Roles: [{ Ref: 'Another' }], PolicyDocument: { Statement: [allow('*', '*')] } },
      },
      Shop: {
        Type: 'AWS::Lambda::Function',
        Properties: { Description: 'Volant: shop', Role: arnOf('Role'), Environment: { Variables } },
      },
    },
  })

  const { table, buckets } = translators((_, variable) => `\${${variable}}`)
  const entries = [
    ...table('Query', { IndexName: 'gsi1' }),
    ...table('TransactWriteItems', {
      TransactItems: [{ Put: { Item: { pk: 'ORDER#1' } } }, { ConditionCheck: { Key: { pk: 'BOOKS' } } }],
    }),
    ...buckets('CopyObject', { Key: 'images/a', CopySource: 'files/uploads/b' }),
    { variable: 'SITE_URL' },
  ].map((entry) => ({ by: 'shop', ...entry }))
  const faults = (template) => [...denials(template, REGION, entries), ...unusedRights(template, REGION, entries)]

  test('passes rights that fit the calls', () => {
    expect(faults(templateWith())).toEqual([])
  })

  test.each([
    [
      'another index',
      { query: allow('dynamodb:Query', arnOf('Table', '/index/gsi2')) },
      /denied dynamodb:Query .*gsi1$/,
    ],
    ["no right to a transaction's check", { check: [] }, /denied dynamodb:ConditionCheckItem .* BOOKS$/],
    ["no right to a copy's source", { read: [] }, /denied s3:GetObject on arn:aws:s3:::Files\/uploads\/b$/],
    ['an unused key', { write: { ...RIGHTS.write, Condition: onKeys('ORDER#*', 'IBAN#*') } }, /uses: writing IBAN#\*$/],
    [
      'a key that is only checked',
      { write: { ...RIGHTS.write, Condition: onKeys('ORDER#*', 'BOOKS') } },
      /uses: writing BOOKS$/,
    ],
    ['an unused action', { more: allow('dynamodb:DeleteItem', arnOf('Table')) }, /uses: dynamodb:DeleteItem/],
    ['an unused folder', { more: allow('s3:PutObject', arnOf('Files', '/receipts/*')) }, /uses: .*receipts/],
    ['an unused Cognito action', { more: allow('cognito-idp:AdminGetUser', '*') }, /uses: cognito-idp:AdminGetUser/],
    ['a wildcard action', { more: allow('s3:*', arnOf('Files', '/images/*')) }, /uses: s3:\*/],
  ])('fails on %s', (_, rights, fault) => {
    expect(faults(templateWith(rights))).toEqual([expect.stringMatching(fault)])
  })

  test('fails on a key outside the patterns', () => {
    const template = templateWith({ write: { ...RIGHTS.write, Condition: onKeys('ORDER') } })
    expect(denials(template, REGION, entries)).toEqual([expect.stringMatching(/denied dynamodb:PutItem .* ORDER#1$/)])
  })

  test('fails on a variable that is missing, or that names another bucket', () => {
    expect(faults(templateWith({}, { ...VARIABLES, SITE_URL: '' }))).toEqual([
      'shop reads SITE_URL, which it is not given',
    ])
    expect(denials(templateWith({}, { ...VARIABLES, FILES_BUCKET: { Ref: 'Web' } }), REGION, entries)).toHaveLength(2)
  })
})
