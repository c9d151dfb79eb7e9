//! Sound through waveOut, as a ring of small buffers.

use crate::platform::DeviceLost;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::{mem, ptr};
use winapi::shared::minwindef::FALSE;
use winapi::shared::mmreg::{WAVE_FORMAT_PCM, WAVEFORMATEX};
use winapi::um::mmeapi::{
    waveOutClose, waveOutOpen, waveOutPrepareHeader, waveOutReset, waveOutUnprepareHeader,
    waveOutWrite,
};
use winapi::um::mmsystem::{CALLBACK_EVENT, HWAVEOUT, MMSYSERR_NOERROR, WAVE_MAPPER, WAVEHDR};
use winapi::um::synchapi::{CreateEventW, WaitForSingleObject};
use winapi::um::winbase::WAIT_OBJECT_0;

/// Windows mixes ten milliseconds at a time, and stutters with fewer of these ahead of it.
const BUFFERS: usize = 6;
const BUFFER_SAMPLES: usize = 480;
const HEADER_BYTES: u32 = size_of::<WAVEHDR>() as u32;
/// A header has this flag while the device holds its buffer.
const IN_QUEUE: u32 = 0x10;
const PATIENCE_MILLIS: u32 = 2000;

struct Buffer {
    header: WAVEHDR,
    samples: [i16; BUFFER_SAMPLES],
}

/// The default device, open for one channel.
pub struct AudioDevice {
    device: HWAVEOUT,
    /// Set whenever the device has played a buffer.
    played: OwnedHandle,
    /// The device writes to these from its own thread, so no reference to one is ever made.
    buffers: [*mut Buffer; BUFFERS],
    next: usize,
}

impl AudioDevice {
    pub fn open(sample_rate: u32) -> Option<Self> {
        let format = WAVEFORMATEX {
            wFormatTag: WAVE_FORMAT_PCM,
            nChannels: 1,
            nSamplesPerSec: sample_rate,
            nAvgBytesPerSec: 2 * sample_rate,
            nBlockAlign: 2,
            wBitsPerSample: 16,
            cbSize: 0,
        };
        let mut device = ptr::null_mut();
        // SAFETY: the event is new, and outlives the device. Zeros are a valid buffer.
        unsafe {
            let event = CreateEventW(ptr::null_mut(), FALSE, FALSE, ptr::null());
            if event.is_null() {
                return None;
            }
            let played = OwnedHandle::from_raw_handle(event.cast());
            let opened =
                waveOutOpen(&mut device, WAVE_MAPPER, &format, event as usize, 0, CALLBACK_EVENT);
            if opened != MMSYSERR_NOERROR {
                return None;
            }
            let buffers = [(); BUFFERS].map(|()| Box::into_raw(Box::new(mem::zeroed())));
            Some(Self { device, played, buffers, next: 0 })
        }
    }

    /// Waits until the device has room for `samples`.
    pub fn write(&mut self, samples: &[i16]) -> Result<(), DeviceLost> {
        for block in samples.chunks(BUFFER_SAMPLES) {
            let buffer = self.next_free_buffer()?;
            // SAFETY: the device has let go of the buffer, and the block fits in it.
            let result = unsafe {
                let header = &raw mut (*buffer).header;
                let data = (&raw mut (*buffer).samples).cast::<i16>();
                waveOutUnprepareHeader(self.device, header, HEADER_BYTES);
                data.copy_from_nonoverlapping(block.as_ptr(), block.len());
                (*header).lpData = data.cast();
                (*header).dwBufferLength = size_of_val(block) as u32;
                (*header).dwFlags = 0;
                waveOutPrepareHeader(self.device, header, HEADER_BYTES);
                waveOutWrite(self.device, header, HEADER_BYTES)
            };
            if result != MMSYSERR_NOERROR {
                return Err(DeviceLost);
            }
        }
        Ok(())
    }

    fn next_free_buffer(&mut self) -> Result<*mut Buffer, DeviceLost> {
        let buffer = self.buffers[self.next];
        self.next = (self.next + 1) % BUFFERS;
        let played = self.played.as_raw_handle().cast();
        // SAFETY: the buffer and the event live as long as `self`. The header is packed, and the
        // wait makes the compiler read its flags afresh.
        unsafe {
            while (&raw const (*buffer).header.dwFlags).read_unaligned() & IN_QUEUE != 0 {
                if WaitForSingleObject(played, PATIENCE_MILLIS) != WAIT_OBJECT_0 {
                    return Err(DeviceLost);
                }
            }
        }
        Ok(buffer)
    }
}

impl Drop for AudioDevice {
    fn drop(&mut self) {
        // SAFETY: a device that has closed holds no buffer. One that has not keeps them.
        unsafe {
            waveOutReset(self.device);
            for buffer in self.buffers {
                waveOutUnprepareHeader(self.device, &raw mut (*buffer).header, HEADER_BYTES);
            }
            if waveOutClose(self.device) == MMSYSERR_NOERROR {
                for buffer in self.buffers {
                    drop(Box::from_raw(buffer));
                }
            }
        }
    }
}
