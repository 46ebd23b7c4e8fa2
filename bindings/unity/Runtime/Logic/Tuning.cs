namespace Terrace.Logic
{
    /// <summary>
    /// Copies a component's fields to its body's settings, or back, so that each component lists them once.
    /// </summary>
    internal readonly struct Tuning
    {
        readonly World world;
        readonly BodyId id;
        readonly float pixelsPerUnit;
        readonly bool reads;
        readonly SettingKey? except, only;

        Tuning(Roster roster, BodyId id, bool reads, SettingKey? except, SettingKey? only) =>
            (world, pixelsPerUnit, this.id, this.reads, this.except, this.only) =
                (roster.World, roster.Units.PixelsPerUnit, id, reads, except, only);

        public static Tuning ToBody(Roster roster, BodyId id, SettingKey? except, SettingKey? only = null) =>
            new Tuning(roster, id, false, except, only);
        public static Tuning FromBody(Roster roster, BodyId id, SettingKey? except) =>
            new Tuning(roster, id, true, except, null);

        // Each of these takes a field's value, and returns the value that the field is to have.
        public long Int(SettingKey key, long value) => Exchange(key, value);
        public int Bits(SettingKey key, int value) => (int)Exchange(key, (uint)value);
        public bool Flag(SettingKey key, bool value) => Exchange(key, value ? 1 : 0) != 0;
        public float Float(SettingKey key, float value) => Exchange(key, value, 1);
        public float Distance(SettingKey key, float units) => Exchange(key, units, pixelsPerUnit);

        long Exchange(SettingKey key, long value)
        {
            if (key == except) return value;
            if (reads) return world.GetInt(id, key);
            if (only == null || only == key) world.SetInt(id, key, value);
            return value;
        }

        float Exchange(SettingKey key, float value, float scale)
        {
            float scaled = (float)(value * scale);
            if (!reads && (only == null || only == key)) world.SetFloat(id, key, scaled);
            float held = reads ? world.GetFloat(id, key) : scaled;
            // Dividing a value that is still the field's own could change its last bit.
            return held == scaled ? value : held / scale;
        }
    }
}
