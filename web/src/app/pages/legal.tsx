export { LegalPage } from '../../features/site/legal/notice'
export { PrivacyPage } from '../../features/site/legal/privacy'
export { TermsPage } from '../../features/site/legal/terms'
