//! A solver's tables, one for each type of key.

use std::any::{Any, TypeId};
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use crate::table::{Packed, Table};
use crate::value::store::Shape;
use crate::{Meter, Result};

/// With fewer slots, even one sum of two small values can take exponential time.
const MIN_SUM_SLOTS: usize = 1 << 13;

pub(super) struct Tables {
    by_key: Mutex<HashMap<TypeId, Box<dyn AnyTable>>>,
    pub(super) max_len: usize,
}

trait AnyTable: Send {
    fn view(&self) -> Box<dyn Any>;
    fn halve(&mut self, meter: &mut Meter) -> Result<()>;
    fn set_max_len(&mut self, max_len: usize);
}

impl<K: Eq + Hash + Clone + Send + Sync + 'static, V: Packed> AnyTable for Table<K, V> {
    fn view(&self) -> Box<dyn Any> {
        Box::new(self.clone())
    }

    fn halve(&mut self, meter: &mut Meter) -> Result<()> {
        Table::halve(self, meter)
    }

    fn set_max_len(&mut self, max_len: usize) {
        Table::set_max_len(self, max_len);
    }
}

impl Tables {
    pub(super) fn new(max_len: usize) -> Tables {
        Tables { by_key: Mutex::default(), max_len }
    }

    /// A view of the table with keys `K`.
    #[cold]
    #[inline(never)]
    pub(super) fn view<K: Eq + Hash + Clone + Send + Sync + 'static, V: Packed>(
        &self,
    ) -> Result<Table<K, V>> {
        let new = |max_len| Ok(Box::new(Table::<K, V>::new(max_len)?) as _);
        let view: Box<dyn Any> = self.any_view(TypeId::of::<K>(), new)?;
        Ok(*view.downcast().expect("each type of key has one type of table"))
    }

    fn any_view(
        &self,
        key: TypeId,
        new: fn(usize) -> Result<Box<dyn AnyTable>>,
    ) -> Result<Box<dyn Any>> {
        Ok(match self.lock().entry(key) {
            Entry::Occupied(entry) => entry.get().view(),
            Entry::Vacant(entry) => entry.insert(new(self.max_len_of(key))?).view(),
        })
    }

    /// Halves every table, and caps further growth. No view may be in use.
    pub(super) fn halve(&self, meter: &mut Meter) -> Result<()> {
        self.lock().values_mut().try_for_each(|table| table.halve(meter))
    }

    /// Lets halved tables grow again.
    pub(super) fn allow_growth(&self) {
        self.lock().iter_mut().for_each(|(&key, table)| table.set_max_len(self.max_len_of(key)));
    }

    fn max_len_of(&self, key: TypeId) -> usize {
        self.max_len.max(if key == TypeId::of::<(Shape, Shape)>() { MIN_SUM_SLOTS } else { 0 })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<TypeId, Box<dyn AnyTable>>> {
        self.by_key.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
