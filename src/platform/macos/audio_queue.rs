//! Sound through an audio queue, as a few small buffers that it hands back.

use crate::platform::DeviceLost;
use std::ffi::c_void;
use std::ptr;
use std::rc::Rc;
use std::sync::{Condvar, Mutex};
use std::time::Duration;

const BUFFERS: usize = 5;
const BUFFER_SAMPLES: usize = 480;
const LINEAR_PCM: u32 = u32::from_be_bytes(*b"lpcm");
const SIGNED_AND_PACKED: u32 = 4 | 8;
const IMMEDIATELY: u8 = 1;
const PATIENCE: Duration = Duration::from_secs(2);

type Queue = *mut c_void;

/// `AudioStreamBasicDescription`.
#[repr(C)]
struct Format {
    sample_rate: f64,
    id: u32,
    flags: u32,
    bytes_per_packet: u32,
    frames_per_packet: u32,
    bytes_per_frame: u32,
    channels: u32,
    bits_per_channel: u32,
    reserved: u32,
}

/// The first fields of an `AudioQueueBuffer`.
#[repr(C)]
struct Buffer {
    capacity_bytes: u32,
    samples: *mut i16,
    length_bytes: u32,
}

#[link(name = "AudioToolbox", kind = "framework")]
unsafe extern "C" {
    fn AudioQueueNewOutput(
        format: *const Format,
        on_played: extern "C" fn(*const c_void, Queue, *mut Buffer),
        free_buffers: *const c_void,
        run_loop: *const c_void,
        run_loop_mode: *const c_void,
        flags: u32,
        queue: *mut Queue,
    ) -> i32;
    fn AudioQueueAllocateBuffer(queue: Queue, bytes: u32, buffer: *mut *mut Buffer) -> i32;
    fn AudioQueueEnqueueBuffer(queue: Queue, buffer: *mut Buffer, _: u32, _: *const c_void) -> i32;
    fn AudioQueueStart(queue: Queue, time: *const c_void) -> i32;
    fn AudioQueueDispose(queue: Queue, immediately: u8) -> i32;
}

/// Shared with the queue's own thread.
#[derive(Default)]
struct FreeBuffers {
    list: Mutex<Vec<*mut Buffer>>,
    has_grown: Condvar,
}

impl FreeBuffers {
    fn add(&self, buffer: *mut Buffer) {
        if let Ok(mut list) = self.list.lock() {
            list.push(buffer);
        }
        self.has_grown.notify_one();
    }

    fn take(&self) -> Option<*mut Buffer> {
        let list = self.list.lock().ok()?;
        let waited = self.has_grown.wait_timeout_while(list, PATIENCE, |list| list.is_empty());
        waited.ok()?.0.pop()
    }
}

extern "C" fn on_played(free_buffers: *const c_void, _queue: Queue, buffer: *mut Buffer) {
    // SAFETY: the list outlives the queue.
    unsafe { &*free_buffers.cast::<FreeBuffers>() }.add(buffer);
}

/// The default device, open for one channel.
pub struct AudioDevice {
    queue: Queue,
    free_buffers: Rc<FreeBuffers>,
    blocks_written: usize,
}

impl AudioDevice {
    pub fn open(sample_rate: u32) -> Option<Self> {
        let format = Format {
            sample_rate: sample_rate.into(),
            id: LINEAR_PCM,
            flags: SIGNED_AND_PACKED,
            bytes_per_packet: 2,
            frames_per_packet: 1,
            bytes_per_frame: 2,
            channels: 1,
            bits_per_channel: 16,
            reserved: 0,
        };
        let free_buffers = Rc::<FreeBuffers>::default();
        let shared = Rc::as_ptr(&free_buffers).cast();
        let mut queue = ptr::null_mut();
        // SAFETY: the list outlives the queue. With no run loop, the queue has a thread of its own.
        let opened = unsafe {
            AudioQueueNewOutput(&format, on_played, shared, ptr::null(), ptr::null(), 0, &mut queue)
        };
        if opened != 0 {
            return None;
        }
        let device = Self { queue, free_buffers, blocks_written: 0 };
        for _ in 0..BUFFERS {
            let mut buffer = ptr::null_mut();
            // SAFETY: the queue is open, and frees its buffers itself.
            if unsafe { AudioQueueAllocateBuffer(queue, 2 * BUFFER_SAMPLES as u32, &mut buffer) }
                != 0
            {
                return None;
            }
            device.free_buffers.add(buffer);
        }
        Some(device)
    }

    /// Waits until the device has room for `samples`.
    pub fn write(&mut self, samples: &[i16]) -> Result<(), DeviceLost> {
        for block in samples.chunks(BUFFER_SAMPLES) {
            let buffer = self.free_buffers.take().ok_or(DeviceLost)?;
            // SAFETY: the queue has handed the buffer back, and the block fits in it.
            let enqueued = unsafe {
                (*buffer).samples.copy_from_nonoverlapping(block.as_ptr(), block.len());
                (*buffer).length_bytes = size_of_val(block) as u32;
                AudioQueueEnqueueBuffer(self.queue, buffer, 0, ptr::null())
            };
            self.blocks_written += 1;
            // It starts once it is full, so that it does not run dry at once.
            let is_full = self.blocks_written == BUFFERS;
            // SAFETY: the queue is open. A null time means now.
            if enqueued != 0 || is_full && unsafe { AudioQueueStart(self.queue, ptr::null()) } != 0
            {
                return Err(DeviceLost);
            }
        }
        Ok(())
    }
}

impl Drop for AudioDevice {
    fn drop(&mut self) {
        // SAFETY: the queue is open. After this it calls back no more.
        unsafe { AudioQueueDispose(self.queue, IMMEDIATELY) };
    }
}
