namespace Terrace.Logic
{
    /// <summary>
    /// Where a component's generated <c>Tune</c> copies its fields: to a new body's definition, to its body, or back.
    /// </summary>
    internal struct Tuning
    {
        public Roster Roster;
        /// <summary>If there is none, the fields go to <see cref="Id"/>.</summary>
        public BodyDef Def;
        public BodyId Id;
        /// <summary>Whether the fields take the body's values.</summary>
        public bool Reads;
        public IPuppet Owner;
        public SettingKey? Only;

        // Each of these takes a field's value, and returns the value that the field is to have.
        public int Bits(SettingKey key, int value) => (int)Int(key, (uint)value);
        public bool Flag(SettingKey key, bool value) => Int(key, value ? 1 : 0) != 0;
        public float Distance(SettingKey key, float units) => Float(key, units, Roster.Units.PixelsPerUnit);

        public long Int(SettingKey key, long value)
        {
            if (Skips(key)) return value;
            if (Reads) return Roster.World.GetInt(Id, key);
            if (Def != null) Def.WithInt(key, value);
            else Roster.World.SetInt(Id, key, value);
            return value;
        }

        public float Float(SettingKey key, float value, float scale = 1)
        {
            if (Skips(key)) return value;
            float scaled = (float)(value * scale), held = scaled;
            if (Reads) held = Roster.World.GetFloat(Id, key);
            else if (Def != null) Def.WithFloat(key, scaled);
            else Roster.World.SetFloat(Id, key, scaled);
            // Dividing a value that is still the field's own could change its last bit.
            return held == scaled ? value : held / scale;
        }

        bool Skips(SettingKey key) => key != (Only ?? key) || Owner.Withholds(key);
    }
}
