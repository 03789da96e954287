//! Two small multilingual models on the CPU. Each is a folder of [`FILES`].

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use candle_core::{DType, Device, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::{bert, xlm_roberta};
use rayon::prelude::*;
use tokenizers::{EncodeInput, Tokenizer, TruncationParams};

pub const FILES: [&str; 3] = ["config.json", "tokenizer.json", "model.safetensors"];
/// More than a passage with its heading and a question.
const MAX_TOKENS: usize = 256;

/// A BERT sentence model, with mean pooling.
pub struct Embedder(bert::BertModel, Tokenizer);

/// An XLM-RoBERTa cross-encoder, which reads a question and a passage together.
pub struct Reranker(xlm_roberta::XLMRobertaForSequenceClassification, Tokenizer);

fn open(folder: &Path) -> Result<(Vec<u8>, Tokenizer, VarBuilder<'static>)> {
    let [config, tokenizer, weights] = FILES.map(|name| folder.join(name));
    let read = |path: &Path| std::fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    let mut tokenizer = Tokenizer::from_bytes(read(&tokenizer)?).map_err(|error| anyhow!(error))?;
    let truncation = TruncationParams { max_length: MAX_TOKENS, ..TruncationParams::default() };
    tokenizer.with_padding(None).with_truncation(Some(truncation)).map_err(|error| anyhow!(error))?;
    Ok((read(&config)?, tokenizer, VarBuilder::from_buffered_safetensors(read(&weights)?, DType::F32, &Device::Cpu)?))
}

/// A batch of one, which needs no padding.
fn tokens<'t>(tokenizer: &Tokenizer, text: impl Into<EncodeInput<'t>>) -> Result<Tensor> {
    let encoding = tokenizer.encode_fast(text, true).map_err(|error| anyhow!(error))?;
    Ok(Tensor::new(encoding.get_ids(), &Device::Cpu)?.unsqueeze(0)?)
}

impl Embedder {
    pub fn load(folder: &Path) -> Result<Self> {
        let (config, tokenizer, weights) = open(folder)?;
        Ok(Self(bert::BertModel::load(weights, &serde_json::from_slice(&config)?)?, tokenizer))
    }

    /// The text's direction, scaled so that its largest part is 127.
    pub fn embed(&self, text: &str) -> Result<Vec<i8>> {
        let ids = tokens(&self.1, text)?;
        let mean: Vec<f32> = self.0.forward(&ids, &ids.zeros_like()?, None)?.mean(1)?.squeeze(0)?.to_vec1()?;
        let largest = mean.iter().fold(f32::MIN_POSITIVE, |largest, part| largest.max(part.abs()));
        Ok(mean.iter().map(|part| (part / largest * 127.0).round() as i8).collect())
    }
}

impl Reranker {
    pub fn load(folder: &Path) -> Result<Self> {
        let (config, tokenizer, weights) = open(folder)?;
        let model =
            xlm_roberta::XLMRobertaForSequenceClassification::new(1, &serde_json::from_slice(&config)?, weights)?;
        Ok(Self(model, tokenizer))
    }

    /// For each passage, the log-odds that it answers the question.
    pub fn scores(&self, question: &str, passages: &[String]) -> Result<Vec<f32>> {
        passages.par_iter().map(|passage| self.score(question, passage)).collect()
    }

    fn score(&self, question: &str, passage: &str) -> Result<f32> {
        let ids = tokens(&self.1, (question, passage))?;
        Ok(self.0.forward(&ids, &ids.ones_like()?, &ids.zeros_like()?)?.flatten_all()?.get(0)?.to_scalar()?)
    }
}
