using System;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    // The transform while a frame is drawn between two fixed steps.
    public abstract partial class TerraceBody
    {
        [NonSerialized] Vector3 exactPosition, exactLocal, displacedLocal;
        [NonSerialized] bool isDisplaced;

        void IPuppet.NotePlace() => (exactPosition, exactLocal) = (transform.position, transform.localPosition);

        void IPuppet.Displace(FloatVec3 pixels)
        {
            FloatVec3 by = Roster.Units.ToUnits(pixels.X, pixels.Y);
            transform.position = exactPosition + new Vector3(by.X, by.Y, 0);
            (displacedLocal, isDisplaced) = (transform.localPosition, true);
            ShowHeight(binding.ShownZ + pixels.Z);
        }

        // An axis that the game has set since is left as it is.
        void IPuppet.PutBack()
        {
            if (!isDisplaced) return;
            isDisplaced = false;
            Vector3 now = transform.localPosition;
            transform.localPosition = new Vector3(now.x == displacedLocal.x ? exactLocal.x : now.x,
                now.y == displacedLocal.y ? exactLocal.y : now.y, now.z == displacedLocal.z ? exactLocal.z : now.z);
            if (IsBound) ShowHeight(binding.ShownZ);
        }

        void IPuppet.ShowHeight(int z) => ShowHeight(z);

        void ShowHeight(float z)
        {
            if (Roster.View == View.Side || Kind == Kind.Grid || !TryGetComponent(out Height2D height)) return;
            height.Show(Roster.LevelOf(binding), Roster.View == View.TopDown ? Roster.Units.ToUnits(0, 0, z).Z : 0);
        }
    }
}
