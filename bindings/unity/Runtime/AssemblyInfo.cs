[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Terrace.Tests")]
[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Terrace.Editor")]
