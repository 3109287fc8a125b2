//! The usual voice, and the four of the recordings.

use std::sync::OnceLock;

use clap::Args;
use fallweise_practice::setting::Voice;

use super::speaker::{NO_VOICE, Speaker, SpeechConfig};

#[derive(Args)]
pub struct CastConfig {
    /// Piper's voices for a recording's man, woman, second man and second woman. espeak-ng speaks for any that is left out.
    #[arg(
        long,
        env = "FALLWEISE_RECORDING_VOICES",
        value_delimiter = ',',
        default_value = "de_DE-thorsten-medium,de_DE-kerstin-low,de_DE-karlsson-low,de_DE-ramona-low"
    )]
    pub recording_voices: Vec<String>,
}

/// In the order of the setting, each with its stand-in among espeak-ng's variants.
const ROLES: [(Voice, Option<&str>); 4] =
    [(Voice::Man, None), (Voice::Woman, Some("f2")), (Voice::SecondMan, Some("m3")), (Voice::SecondWoman, Some("f4"))];

pub struct Cast {
    pub usual: Speaker,
    roles: Vec<Role>,
}

struct Role {
    voice: Voice,
    config: SpeechConfig,
    variant: Option<&'static str>,
    /// Started when it is first heard, since each of Piper's voices is a download and a process.
    speaker: OnceLock<Speaker>,
}

impl Cast {
    pub fn start(usual: SpeechConfig, config: CastConfig) -> Self {
        let mut names = config.recording_voices.into_iter().filter(|_| usual.voice != NO_VOICE);
        let mut roles = Vec::new();
        for (voice, variant) in ROLES {
            let name = names.next().unwrap_or_else(|| NO_VOICE.to_owned());
            let is_usual = name == usual.voice && variant.is_none();
            if !is_usual {
                let config = SpeechConfig { voice: name, speech_dir: usual.speech_dir.clone() };
                roles.push(Role { voice, config, variant, speaker: OnceLock::new() });
            }
        }
        Self { usual: Speaker::start(usual), roles }
    }

    pub fn speaker(&self, voice: Option<Voice>) -> &Speaker {
        let Some(role) = self.roles.iter().find(|role| Some(role.voice) == voice) else { return &self.usual };
        role.speaker.get_or_init(|| Speaker::with_variant(role.config.clone(), role.variant))
    }
}
