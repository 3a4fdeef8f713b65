export { LegalPage } from '../../features/site/pages/legal/notice'
export { PrivacyPage } from '../../features/site/pages/legal/privacy'
export { TermsPage } from '../../features/site/pages/legal/terms'
