//! How serde walks the inside of a list, a map or an enum.

use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};

use super::Reader;
use super::log::Error;

/// The items of a list or the entries of a map, each of which takes the blame for its own errors.
pub(super) struct Children<'a, I> {
    pub pending: Option<Reader<'a>>,
    pub rest: I,
}

impl<'de, 'a, I: Iterator<Item = Reader<'a>>> de::MapAccess<'de> for Children<'a, I> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Error> {
        self.pending = self.rest.next();
        self.pending.map(|child| seed.deserialize(child.key.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let child = self.pending.take().expect("serde asks for a key before its value");
        seed.deserialize(child).map_err(|error| child.blame(error))
    }
}

impl<'de, 'a, I: Iterator<Item = Reader<'a>>> de::SeqAccess<'de> for Children<'a, I> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Error> {
        self.rest.next().map(|child| seed.deserialize(child).map_err(|error| child.blame(error))).transpose()
    }
}

impl<'de> de::EnumAccess<'de> for Reader<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self), Error> {
        let tag = self.node.get("type").filter(|tag| !self.log.borrow().skips(tag));
        let tag = self.child("type", tag.ok_or(Error::Missing("type"))?);
        Ok((seed.deserialize(tag).map_err(|error| tag.blame(error))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Reader<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Err(self.expected("one word"))
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &'static [&'static str], visitor: V) -> Result<V::Value, Error> {
        let other_keys = self.other_keys.map(|keys| if keys.is_empty() { &["type"] } else { keys });
        Self { other_keys, ..self }.deserialize_struct("", fields, visitor)
    }
}
