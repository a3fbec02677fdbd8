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

trait AnyTable: Any + Send {
    fn halve(&mut self, meter: &mut Meter) -> Result<()>;
    fn set_max_len(&mut self, max_len: usize);
}

impl<K: Eq + Hash + Clone + Send + Sync + 'static, V: Packed> AnyTable for Table<K, V> {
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
        let mut tables = self.lock();
        let table: &dyn Any = match tables.entry(TypeId::of::<K>()) {
            Entry::Occupied(entry) => &**entry.into_mut(),
            Entry::Vacant(entry) => {
                &**entry.insert(Box::new(Table::<K, V>::new(self.max_len_of(TypeId::of::<K>()))?))
            }
        };
        Ok(table
            .downcast_ref::<Table<K, V>>()
            .expect("each type of key has one type of table")
            .clone())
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
