//! Builds the services, each from those that it depends on.

mod live;

use std::sync::Arc;

use anyhow::Context as _;
use gerbang_core::knowledge::{Knowledge, SourceFile};

pub use live::Live;

use crate::adapters::llm::Breaker;
use crate::adapters::odoo::Odoo;
use crate::adapters::store::Store;
use crate::config::Config;
use crate::services::agent::Agent;
use crate::services::conversations::Conversations;
use crate::services::documents::{Documents, Index};
use crate::services::drafts::Drafts;
use crate::services::exports::{ExportQueue, Exports};
use crate::services::glossary;
use crate::services::glossary::Glossary;
use crate::services::handoffs::Handoffs;
use crate::services::keys::{Keys, Throttle};
use crate::services::limiter::Limiter;
use crate::services::memories::Memories;
use crate::services::operations::Operations;
use crate::services::reviews::Reviews;
use crate::services::users::Users;
use crate::services::webhook::Notifier;
use crate::services::writes::Writes;
use crate::turn::Chat;

/// A struct whose fields are clones of the `Arc`s of the same names. A field after a semicolon is moved in.
macro_rules! sharing {
    ($service:ident { $($shared:ident),+ $(; $own:ident)? }) => {
        $service { $($shared: Arc::clone(&$shared),)+ $($own)? }
    };
}

pub struct Gateway {
    pub config: Arc<Config>,
    pub knowledge: Arc<Knowledge>,
    pub chat: Chat,
    pub users: Arc<Users>,
    pub keys: Arc<Keys>,
    pub memories: Arc<Memories>,
    pub documents: Arc<Documents>,
    pub reviews: Arc<Reviews>,
    pub drafts: Arc<Drafts>,
    pub conversations: Arc<Conversations>,
    pub handoffs: Handoffs,
    pub exports: Exports,
    pub glossary: Glossary,
    pub operations: Operations,
    pub(crate) notifier: Notifier,
    lasting: Lasting,
}

/// What stays as it is when the site's cards are reloaded.
#[derive(Clone)]
struct Lasting {
    config: Arc<Config>,
    store: Arc<Store>,
    limiter: Arc<Limiter>,
    throttle: Arc<Throttle>,
    breaker: Arc<Breaker>,
    exports: Arc<ExportQueue>,
}

impl Gateway {
    /// Does not wait for Odoo, which may be down when the gateway starts.
    pub async fn open(config: Config) -> anyhow::Result<Self> {
        let site = config.site_dir.clone();
        let loading = tokio::task::spawn_blocking(move || glossary::load(glossary::read(site.as_deref())?));
        let store = Arc::new(Store::open(&config).await?);
        let lasting = Lasting {
            limiter: Arc::new(Limiter::new(config.rate_limit)),
            throttle: Arc::new(Throttle::new(store.clone())),
            breaker: Arc::default(),
            exports: Arc::default(),
            config: Arc::new(config),
            store,
        };
        Self::build(lasting, Index::default(), loading.await??)
    }

    /// The same gateway with other cards. What was cached under the old ones is left behind.
    fn with_cards(&self, files: Vec<SourceFile>) -> anyhow::Result<Self> {
        Self::build(self.lasting.clone(), self.documents.index.emptied(), glossary::load(files)?)
    }

    fn build(
        lasting: Lasting,
        index: Index,
        (knowledge, site_files): (Knowledge, Vec<SourceFile>),
    ) -> anyhow::Result<Self> {
        let Lasting { config, store, limiter, throttle, breaker, exports: queue } = lasting.clone();
        let odoo = Odoo::new(config.odoo.clone(), &knowledge, config.handoff.group.as_ref());
        let (odoo, knowledge) = (Arc::new(odoo.context("cannot set up the Odoo client")?), Arc::new(knowledge));

        let users = Arc::new(Users::new(config.clone(), knowledge.clone(), odoo.clone(), store.clone())?);
        let keys = Arc::new(sharing!(Keys { config, odoo, store, limiter, throttle, users }));
        let memories = Arc::new(sharing!(Memories { store }));
        let documents = Arc::new(sharing!(Documents { config, knowledge, store, limiter, users; index }));
        let reviews = Arc::new(Reviews::new(store.clone(), users.clone()));
        let writes = Arc::new(sharing!(Writes { config, knowledge, odoo, store }));
        let drafts = Arc::new(sharing!(Drafts { config, store, users, writes }));
        let agent = Arc::new(Agent::new(
            config.clone(),
            knowledge.clone(),
            store.clone(),
            documents.clone(),
            reviews.clone(),
            writes.clone(),
            breaker,
        )?);
        let conversations = Arc::new(sharing!(Conversations { knowledge, store, users, documents }));
        Ok(Self {
            chat: sharing!(Chat {
                config,
                knowledge,
                store,
                limiter,
                users,
                memories,
                documents,
                reviews,
                writes,
                drafts,
                agent,
                conversations
            }),
            handoffs: sharing!(Handoffs { knowledge, store, users }),
            exports: sharing!(Exports { config, conversations, queue }),
            glossary: sharing!(Glossary { knowledge, users; site_files }),
            operations: sharing!(Operations { config, odoo, store, users, keys, drafts, agent }),
            notifier: sharing!(Notifier { config, knowledge, store }),
            config,
            knowledge,
            users,
            keys,
            memories,
            documents,
            reviews,
            drafts,
            conversations,
            lasting,
        })
    }
}
