//! Sound through ALSA, which also leads to PulseAudio and PipeWire.

use super::library::Library;
use crate::platform::DeviceLost;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_INTERLEAVED: c_int = 3;
const CHANNELS: c_uint = 1;
const ALLOW_RESAMPLING: c_int = 1;
const LATENCY_MICROS: c_uint = 40_000;
const SILENTLY: c_int = 1;

type Pcm = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

/// The functions of libasound, with the types that its headers give them.
struct Alsa {
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> *mut c_void,
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

impl Alsa {
    fn load() -> Option<Self> {
        let library = Library::open(c"libasound.so.2")?;
        // SAFETY: each name has the type of its field.
        unsafe {
            Some(Self {
                set_error_handler: library.function(c"snd_lib_error_set_local")?,
                open: library.function(c"snd_pcm_open")?,
                set_params: library.function(c"snd_pcm_set_params")?,
                write: library.function(c"snd_pcm_writei")?,
                recover: library.function(c"snd_pcm_recover")?,
                close: library.function(c"snd_pcm_close")?,
            })
        }
    }
}

/// Without a handler, ALSA prints every error.
extern "C" fn ignore_error(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
) {
}

/// The default device, open for one channel.
pub struct AudioDevice {
    alsa: Alsa,
    pcm: Pcm,
}

impl AudioDevice {
    pub fn open(sample_rate: u32) -> Option<Self> {
        let alsa = Alsa::load()?;
        let mut pcm = ptr::null_mut();
        // SAFETY: the pointers outlive the calls.
        let opened = unsafe {
            (alsa.set_error_handler)(ignore_error);
            (alsa.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0)
        };
        if opened < 0 {
            return None;
        }
        let device = Self { alsa, pcm };
        // SAFETY: the device is open.
        let configured = unsafe {
            (device.alsa.set_params)(
                pcm,
                FORMAT_S16,
                ACCESS_INTERLEAVED,
                CHANNELS,
                sample_rate,
                ALLOW_RESAMPLING,
                LATENCY_MICROS,
            )
        };
        if configured < 0 { None } else { Some(device) }
    }

    /// Waits until the device has room for `samples`.
    pub fn write(&mut self, mut samples: &[i16]) -> Result<(), DeviceLost> {
        let mut has_recovered = false;
        while !samples.is_empty() {
            // SAFETY: the device is open, and the slice has the length that is given.
            let written =
                unsafe { (self.alsa.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong) };
            if written > 0 {
                samples = &samples[written as usize..];
                continue;
            }
            // A device that has run dry can be started again. One that fails twice has gone.
            // SAFETY: the device is open.
            if has_recovered || unsafe { (self.alsa.recover)(self.pcm, written as _, SILENTLY) } < 0
            {
                return Err(DeviceLost);
            }
            has_recovered = true;
        }
        Ok(())
    }
}

impl Drop for AudioDevice {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
