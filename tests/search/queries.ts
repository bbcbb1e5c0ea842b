export type Queries = Record<string, string | string[]>;

/**
 * What customers type, each with the result that should come first: a fact of the business, or a page.
 * An answer on a page counts as that page. Where several are given, they are equally right.
 * The queries and their labels are model-labelled, and were written before the ranking was tuned.
 */
export const shopQueries: Queries = {
  'opening hours': 'hours',
  'are you open on sunday': 'hours',
  'what time do you close': 'hours',
  'phone number': 'phone',
  'call you': 'phone',
  address: 'address',
  'where are you located': 'address',
  directions: 'address',
  email: 'email',
  contact: '/contact',

  'virus removal cost': '/services/security-solutions',
  'get rid of a virus': '/services/security-solutions',
  'laptop repair price': '/laptop-repair',
  'fix my laptop': '/laptop-repair',
  'cracked laptop screen': '/laptop-repair',
  'spilled coffee on my laptop': '/laptop-repair',
  'laptop battery replacement': '/laptop-repair',
  'recover deleted photos': '/services/data-recovery',
  'how much is data recovery': '/services/data-recovery',
  'gaming pc': '/services/gaming-pcs',
  'build me a custom computer': '/services/custom-pc-building',
  'flight sim': '/services/simulator-pcs',
  'ram upgrade price': '/services/performance-upgrades',
  'tune up': '/services/maintenance',
  'buy a computer': '/computer-sales',
  'computers for my office': '/services/business-systems',
  'wifi installation for office': '/services/networking',
  'i need a website': ['/services/web-design', '/web-services'],
  'hosting plans': '/services/web-hosting',
  'it support': '/services/networking',

  'de land': '/locations/deland',
  'computer repair deltona': '/locations/deltona/computer-repair',
  'pc repair near daytona beach': '/locations/daytona/computer-repair',
  orlando: '/locations/orlando',
  'what areas do you serve': '/locations',

  'do you offer financing': '/resources/faq',
  'repair warranty': '/resources/faq',
  'diagnostic fee': '/resources/faq',
  'how long does a repair take': '/resources/faq',
  'privacy policy': '/privacy-policy',

  'computer wont turn on': '/blog/computer-wont-start',
  'blue screen of death': '/blog/blue-screen-errors',
  'why is my pc so slow': '/blog/speed-up-computer',
  'printer not working': '/blog/printer-not-printing',
  'wifi keeps dropping': '/blog/fix-wifi-problems',
  'ssd or hard drive': '/blog/ssd-vs-hdd',
  'how to install ram': '/blog/install-ram',
  'best antivirus': '/blog/best-antivirus-software',
  'is this email a scam': '/blog/spot-phishing-scams',
  'which laptop should i buy': '/resources/hardware/laptop-buying',
};

/** Written after the tuning, in the same way, to show how it does on queries that it has not met. */
export const laterShopQueries: Queries = {
  'are you guys open saturdays': 'hours',
  'whats your number': 'phone',
  'how do i get to your store': 'address',
  'laptop wont charge': '/laptop-repair',
  'broken hinge': '/laptop-repair',
  'my computer has malware': '/services/security-solutions',
  'get files off dead usb stick': '/services/data-recovery',
  'racing rig': '/services/simulator-pcs',
  'cost to add ssd': '/services/performance-upgrades',
  'yearly service plan': '/services/maintenance',
  'run ethernet cable': '/services/networking',
  'online store for my business': '/services/web-design',
  'new desktop for sale': '/computer-sales',
  'do you serve apopka': '/locations/apopka',
  'fix pc orange city': '/locations/orange-city/computer-repair',
  'factory reset before selling': '/blog/wipe-old-computer',
  'strong passwords': '/blog/password-security',
  'what printer to buy': '/resources/hardware/printer-guide',
  'reinstal windows': '/blog/reinstall-windows',
  'terms and conditions': '/terms-of-service',
};

export const gardenQueries: Queries = {
  'when are you open': 'hours',
  telephone: 'phone',
  'how much to cut my grass': '/prices',
  'lawn mowing rates': '/prices',
  'hedge trimming': ['/', '/prices'],
  'can i cancel my contract': '/prices',
  'gardener in silverton': '/towns/silverton',
  'which areas do you cover': '/towns',
  'get a quote': '/contact',
  'tree pruning': '/',
};
